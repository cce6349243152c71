"""A process that plays games on request, so that a series shares no interpreter with its caller."""

import multiprocessing
import os
import signal
import sys
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from typing import TYPE_CHECKING

from botrunner.errors import RunnerError
from botrunner.lifeline import follow_parent
from botrunner.priority import give_way
from botrunner.series.engine import Engine, Plan

if TYPE_CHECKING:
    from multiprocessing.connection import Connection

_GRACE_SECONDS = 2
_GATHER_SECONDS = 0.1
_FAILURE = b"!"


class Worker:
    """Every call blocks. `begin` comes before any game."""

    def __init__(self, fork: bool = False) -> None:
        """Forking spares the imports, but is safe only while no other thread is at work."""
        context = multiprocessing.get_context("fork") if fork else multiprocessing.get_context("spawn")
        with _talking():
            self.connection, far_end = context.Pipe()
            with far_end:
                self._process = context.Process(target=_serve, args=(far_end,), daemon=True)
                self._process.start()

    def pin(self, core: int) -> None:
        """Keeps it and its bots on one core. They take turns anyway, and waking another core costs more than a move."""
        assert self._process.pid is not None
        with _talking():
            os.sched_setaffinity(self._process.pid, {core})

    def begin(self, plan: Plan) -> None:
        with _talking():
            self.connection.send(plan)

    def assign(self, games: range) -> None:
        with _talking():
            self.connection.send(games)

    def receive(self) -> list[bytes]:
        """The next games that were assigned, each as the JSON of a SeriesGame."""
        with _talking():
            reply = self.connection.recv_bytes()
        if reply.startswith(_FAILURE):
            raise RunnerError(reply[1:].decode())
        return reply.splitlines()

    def stop(self) -> None:
        """Returns at once, so that several workers can end side by side."""
        self._process.terminate()

    def close(self) -> None:
        """Returns once it is gone. Its bots go with it."""
        self.stop()
        self._process.join(_GRACE_SECONDS)
        self._process.kill()
        self._process.join()
        self.connection.close()


@contextmanager
def _talking() -> Iterator[None]:
    try:
        yield
    except (EOFError, OSError) as error:
        raise RunnerError(f"The process that plays the series is gone: {error!r}") from error


def _leave(*_: object) -> None:
    signal.signal(signal.SIGTERM, signal.SIG_IGN)  # A second one would cut the clearing up short.
    sys.exit()


def _play(engine: Engine, games: range, connection: "Connection") -> None:
    """Quick games are sent several at once, so that the caller need not wake for each."""
    unsent: list[bytes] = []
    sent_at, failure = time.monotonic(), b""
    try:
        for index in games:
            unsent.append(engine.play(index).model_dump_json().encode())
            if time.monotonic() - sent_at > _GATHER_SECONDS:
                connection.send_bytes(b"\n".join(unsent))
                unsent, sent_at = [], time.monotonic()
    except RunnerError as error:
        failure = _FAILURE + str(error).encode(errors="replace")
    for message in filter(None, (b"\n".join(unsent), failure)):
        connection.send_bytes(message)


def _serve(connection: "Connection") -> None:
    signal.signal(signal.SIGTERM, _leave)
    follow_parent()
    with suppress(EOFError, ConnectionError):
        plan: Plan = connection.recv()
        if plan.background:
            give_way()
        with closing(Engine(plan)) as engine:
            while True:
                _play(engine, connection.recv(), connection)
