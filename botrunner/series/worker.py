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
from botrunner.parent_watchdog import exit_with_parent
from botrunner.priority import lower_priority
from botrunner.series.game_loop import GameLoop, Plan

if TYPE_CHECKING:
    from multiprocessing.connection import Connection

_GRACE_SECONDS = 2
_BATCH_SECONDS = 0.1
_FAILURE = b"!"


class Worker:
    """The handle of a worker process. Every call blocks, and `begin` comes before any game."""

    def __init__(self, fork: bool = False) -> None:
        """Start the process. Forking spares the imports, but is safe only while no other thread is at work."""
        context = multiprocessing.get_context("fork") if fork else multiprocessing.get_context("spawn")
        with _pipe_errors():
            self.connection, far_end = context.Pipe()
            with far_end:
                self._process = context.Process(target=_serve, args=(far_end,), daemon=True)
                self._process.start()

    def pin(self, core: int) -> None:
        """Keep it and its bots on one core. They take turns anyway, and waking another core costs more than a move."""
        assert self._process.pid is not None
        with _pipe_errors():
            os.sched_setaffinity(self._process.pid, {core})

    def begin(self, plan: Plan) -> None:
        with _pipe_errors():
            self.connection.send(plan)

    def assign(self, games: range) -> None:
        with _pipe_errors():
            self.connection.send(games)

    def receive(self) -> list[bytes]:
        """Return the next finished games, each as the JSON of a SeriesGame."""
        with _pipe_errors():
            reply = self.connection.recv_bytes()
        if reply.startswith(_FAILURE):
            raise RunnerError(reply[1:].decode())
        return reply.splitlines()

    def stop(self) -> None:
        """Ask it to exit, without waiting, so that several workers can end side by side."""
        self._process.terminate()

    def close(self) -> None:
        """End it and its bots, and wait until it is gone."""
        self.stop()
        self._process.join(_GRACE_SECONDS)
        self._process.kill()
        self._process.join()
        self.connection.close()


@contextmanager
def _pipe_errors() -> Iterator[None]:
    try:
        yield
    except (EOFError, OSError) as error:
        raise RunnerError(f"The process that plays the series is gone: {error!r}") from error


def _exit_on_signal(*_: object) -> None:
    signal.signal(signal.SIGTERM, signal.SIG_IGN)  # A second one would cut the clearing up short.
    sys.exit()


def _play(game_loop: GameLoop, games: range, connection: "Connection") -> None:
    """Play the games and send them. Quick ones go in batches, so that the caller need not wake for each."""
    unsent: list[bytes] = []
    sent_at, failure = time.monotonic(), b""
    try:
        for index in games:
            unsent.append(game_loop.play(index).model_dump_json().encode())
            if time.monotonic() - sent_at > _BATCH_SECONDS:
                connection.send_bytes(b"\n".join(unsent))
                unsent, sent_at = [], time.monotonic()
    except RunnerError as error:
        failure = _FAILURE + str(error).encode(errors="replace")
    for message in filter(None, (b"\n".join(unsent), failure)):
        connection.send_bytes(message)


def _serve(connection: "Connection") -> None:
    signal.signal(signal.SIGTERM, _exit_on_signal)
    exit_with_parent()
    with suppress(EOFError, ConnectionError):
        plan: Plan = connection.recv()
        if plan.background:
            lower_priority()
        with closing(GameLoop(plan)) as game_loop:
            while True:
                _play(game_loop, connection.recv(), connection)
