"""A process that plays games on request, so that a series shares no interpreter with its caller."""

import multiprocessing
import signal
import sys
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
_FAILURE = b"!"


class Worker:
    """Every call blocks. `begin` comes first."""

    def __init__(self, fork: bool = False) -> None:
        """Forking spares the imports, but is safe only while no other thread is at work."""
        context = multiprocessing.get_context("fork") if fork else multiprocessing.get_context("spawn")
        with _talking():
            self.connection, far_end = context.Pipe()
            with far_end:
                self._process = context.Process(target=_serve, args=(far_end,), daemon=True)
                self._process.start()

    def begin(self, plan: Plan) -> None:
        with _talking():
            self.connection.send(plan)

    def assign(self, games: range) -> None:
        with _talking():
            self.connection.send(games)

    def receive(self) -> bytes:
        """The next game that was assigned, as the JSON of a SeriesGame."""
        with _talking():
            reply = self.connection.recv_bytes()
        if reply.startswith(_FAILURE):
            raise RunnerError(reply[1:].decode())
        return reply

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


def _serve(connection: "Connection") -> None:
    signal.signal(signal.SIGTERM, _leave)
    follow_parent()
    with suppress(EOFError, ConnectionError):
        plan: Plan = connection.recv()
        if plan.background:
            give_way()
        try:
            with closing(Engine(plan)) as engine:
                while True:
                    for index in connection.recv():
                        connection.send_bytes(engine.play(index).model_dump_json().encode())
        except RunnerError as error:
            connection.send_bytes(_FAILURE + str(error).encode(errors="replace"))
            while True:  # Leaving now could fail the caller's next `assign` before it has read why.
                connection.recv()
