"""A process that plays one series after another, so that none shares an interpreter with its caller."""

import gc
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from queue import SimpleQueue
from typing import TYPE_CHECKING, Any, Literal

from botrunner.errors import JobCancelledError, RunnerError
from botrunner.job import Job
from botrunner.parent_watchdog import exit_with_parent
from botrunner.priority import become_worker, is_worker
from botrunner.series.game_loop import GameLoop, Plan

if TYPE_CHECKING:
    from multiprocessing.connection import Connection

_GRACE_SECONDS = 2
_LAST_SECONDS = 30
_RECEIVE_BYTES = 2**20
_FAILURE, _ENDED = b"!", b"."


class Worker:
    """The handle of a worker process. Every call blocks. A series is `begin`, `assign` and `receive`, then `end`."""

    def __init__(self, start_method: Literal["fork", "forkserver", "spawn"], niceness: int = 0) -> None:
        """Start the process. `fork` is safe only while no other thread is at work."""
        self.niceness = niceness
        self.idle = True
        """Whether no series has begun, or `receive` has seen its end."""
        self._failure: RunnerError | None = None
        context: Any = multiprocessing.get_context(start_method)
        with _pipe_errors():
            self.connection, far_end = context.Pipe()
            with far_end:
                self._process = context.Process(target=_serve, args=(far_end, niceness), daemon=True)
                self._process.start()

    def pin(self, core: int) -> None:
        """Keep it and its bots on one core, since waking another core costs more than a quick move."""
        with _pipe_errors():
            os.sched_setaffinity(self._process.pid, {core})

    def is_alive(self) -> bool:
        return bool(self._process.is_alive())

    def begin(self, plan: Plan) -> None:
        self.idle, self._failure = False, None
        self._send(plan)

    def assign(self, games: range, batch: bool = False) -> None:
        """Have these games played. Each is sent when it ends, or with `batch` all together."""
        self._send((games, batch))

    def receive(self) -> list[bytes]:
        """Wait for a message, and return all games that have arrived, each as the JSON of a SeriesGame."""
        games: list[bytes] = []
        room = _RECEIVE_BYTES
        with _pipe_errors():
            while not (self._failure or self.idle) and room > 0 and (not games or self.connection.poll()):
                message = self.connection.recv_bytes()
                room -= len(message)
                if message == _ENDED:
                    self.idle = True
                elif message.startswith(_FAILURE):
                    self._failure = RunnerError(message[1:].decode())
                else:
                    games += message.split(b"\n")
        if self._failure and not games:
            raise self._failure
        return games

    def has_failed(self) -> bool:
        """Return whether the next `receive` will raise, though no more may arrive."""
        return self._failure is not None

    def end(self) -> None:
        """Ask it to end the series, also in mid-game. It is idle again once its bots are gone."""
        self._send(None)

    def stop(self) -> None:
        """Ask it to exit, without waiting, so that several workers can end side by side."""
        self._process.terminate()

    def close(self) -> None:
        """End it and its bots, and wait until it is gone."""
        self.stop()
        self._process.join(_GRACE_SECONDS)
        self._process.kill()
        self._process.join()
        if not self.idle and sys.platform != "win32":  # It may have been killed while it started a sandbox.
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(self._process.pid, signal.SIGKILL)
        self.connection.close()

    def _send(self, message: object) -> None:
        with _pipe_errors():
            self.connection.send(message)


@contextmanager
def _pipe_errors() -> Iterator[None]:
    try:
        yield
    except (EOFError, OSError) as error:
        raise RunnerError(f"The process that plays the series is gone: {error!r}") from error


def _exit_on_signal(*_: object) -> None:
    signal.signal(signal.SIGTERM, signal.SIG_IGN)  # A second one would cut the clearing up short.
    signal.alarm(_LAST_SECONDS)  # Our parent may be gone, and then nobody would end a clearing up that hangs.
    sys.exit()


def _serve(connection: "Connection", niceness: int) -> None:
    gc.freeze()  # Or the collector would copy all the pages that we share with the process that forked us.
    signal.signal(signal.SIGTERM, _exit_on_signal)
    become_worker(niceness)
    if sys.platform == "linux":
        # Our bots inherit this. A process that is woken then lets the running one finish, which spares many switches.
        with suppress(OSError):
            os.sched_setscheduler(0, os.SCHED_BATCH, os.sched_param(0))
    exit_with_parent()
    messages: SimpleQueue[Any] = SimpleQueue()
    threading.Thread(target=_read_messages, args=(connection, messages), daemon=True).start()
    try:
        while True:
            plan, job = messages.get()
            with closing(GameLoop(plan, job)) as game_loop:
                for games, batch in iter(messages.get, None):
                    _play(game_loop, games, batch, connection)
            connection.send_bytes(_ENDED)
    except (ConnectionError, SystemExit):
        if is_worker():
            os.killpg(os.getpid(), signal.SIGKILL)  # Ends us, and any sandbox whose start was interrupted.


def _read_messages(connection: "Connection", messages: SimpleQueue[Any]) -> None:
    """Pass messages on to the main thread, and cancel the series as soon as its end is asked for."""
    try:
        with suppress(EOFError, OSError):
            while True:
                job = Job()
                messages.put((connection.recv(), job))
                for assignment in iter(connection.recv, None):
                    messages.put(assignment)
                job.cancelled.set()
                messages.put(None)
    finally:
        os.kill(os.getpid(), signal.SIGTERM)


def _play(game_loop: GameLoop, games: range, batch: bool, connection: "Connection") -> None:
    unsent: list[bytes] = []
    failure = b""
    try:
        for index in games:
            game = game_loop.play(index)
            unsent.append(game.__pydantic_serializer__.to_json(game))
            if not batch:
                connection.send_bytes(unsent.pop())
    except JobCancelledError:
        return
    except RunnerError as error:
        failure = _FAILURE + str(error).encode(errors="replace")
    for message in filter(None, (b"\n".join(unsent), failure)):
        connection.send_bytes(message)
