"""Bots that are commands: `cmd:` and `gomocup:`. They run unconfined, so this is where the server can't import it."""

import codecs
import json
import os
import re
import shlex
import shutil
import time
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from botrunner import limits
from botrunner.errors import FaultError, RunnerError
from botrunner.gomocup.process import EngineProcess
from botrunner.job import Job
from botrunner.process import FLUSH_ADVICE, BotProcess, Move
from botrunner.untrusted import check_answer
from games.interface import Game
from kob.duel.process_tree import ProcessTree

_START_CPU_MS = 10_000
_START_SLEEP_MS = 5000
_ENGINE_GAP_SECONDS = 0.02
_SHELL_SYNTAX = re.compile(r"[|&;<>()$`*?~\n]|^(\w+=|exec\s)")
_SHELL_CANNOT_RUN = (126, 127)
_QUOTED_CHARACTERS = 200
_LOG_ADVICE = "Standard output is for answers alone; print anything else to standard error."


@dataclass(frozen=True)
class CommandBot:
    """A command that is started for each game."""

    argv: tuple[str, ...]
    gomocup: bool

    def start(self, game: Game[Any], job: Job | None = None) -> BotProcess:
        try:
            tree = ProcessTree(self.argv)
        except OSError as error:
            raise RunnerError(
                f"Cannot start {self.argv[0]}: {error.strerror}."
                " It must be a program for this system, or a script whose #! line names one."
            ) from error
        tree.cancelled = job.cancelled if job else None
        return _GomocupProcess(tree) if self.gomocup else _JsonProcess(tree)


def command_argv(command: str) -> tuple[str, ...]:
    """Return the words to run. The shell runs only a command that needs it. Raises ValueError."""
    if os.name != "posix":
        raise ValueError("On Windows, commands run only in WSL2.")
    command = command.strip()
    if os.path.isfile(command):  # noqa: PTH113 (Path.is_file raises for a long name)
        words = [command]  # It may hold spaces.
    elif _SHELL_SYNTAX.search(command):
        return "/bin/sh", "-c", command
    else:
        try:
            words = shlex.split(command)
        except ValueError as error:
            raise ValueError(f"{error}.") from error
    if not words:
        raise ValueError("Write a command after the colon.")
    if not shutil.which(program := words[0]):
        if not os.path.isfile(program):  # noqa: PTH113
            raise ValueError(f"There is no program called {program}.")
        if os.access(program, os.X_OK):
            raise ValueError(f"{program} is not on the PATH; write ./{program}.")
        raise ValueError(f"{program} is not executable. Name its interpreter before it, or run chmod +x on it.")
    return tuple(words)


class _CommandProcess(BotProcess):
    """What both kinds of command share: more time to start, and an error if the shell can't run them."""

    _tree: ProcessTree
    _moves = 0

    def begin_move(self, state: bytes, time_ms: int) -> None:
        self._moves += 1
        self._limit_ms, self._extra_sleep_ms = time_ms, limits.EXTRA_SLEEP_MS
        if self._moves == 1:
            self._limit_ms, self._extra_sleep_ms = time_ms + _START_CPU_MS, _START_SLEEP_MS
            self.connection.monitor.charged_ms = self._tree.cpu_ms()  # It may have been started long before.
        self._request(b"", state, time_ms)

    def end_move(self) -> Move:
        move = super().end_move()
        if move.fault and self._moves == 1 and self._tree.exit_status() in _SHELL_CANNOT_RUN:
            raise RunnerError(f"A command could not be run: {move.prints.strip()[-500:] or move.detail}")
        return move


class _JsonProcess(_CommandProcess):
    """A command that reads each state as a line of JSON, and writes its answer as one."""

    def __init__(self, tree: ProcessTree) -> None:
        super().__init__(tree, None)
        self._tree = tree
        self._unread = self._surplus = b""
        """What it has written since its last answer, and what of that came before it was sent the next state."""
        self._listening = False

    def close(self) -> None:
        try:
            if self._listening:
                self._tree.end_input_and_await_exit()
        finally:
            super().close()

    def _request(self, preamble: bytes, state: bytes, time_ms: int) -> None:
        if self._listening:
            with suppress(BlockingIOError):
                self._unread += os.read(self._tree.channel.fileno(), limits.REPLY_BYTES)
        self._surplus, self._listening = self._unread.strip(), False
        sleep_ms = time_ms + self._extra_sleep_ms
        self.connection.begin(state + b"\n", self._limit_ms, sleep_ms, limits.REPLY_BYTES, self._parse)

    def _parse(self, received: bytes) -> bytes | None:
        self._unread = (self._unread + received).removeprefix(codecs.BOM_UTF8).lstrip()
        if b"\n" not in self._unread:
            return None
        line, _, self._unread = self._unread.partition(b"\n")
        return line.strip()

    def _answer(self) -> Any:
        try:
            line = self.connection.reply()
        except FaultError as error:
            raise FaultError(error.fault, f"{error.detail} {self._advice(error)}".rstrip()) from error
        try:
            answer = json.loads(line.decode(errors="replace"))
        except (ValueError, RecursionError):
            advice = 'A word needs its quotes, as in "up".' if line.isalpha() else _LOG_ADVICE
            raise FaultError("invalid", f"It wrote {_quoted(line)}, which is not JSON. {advice}") from None
        if surplus := self._surplus or self._unread.strip():
            raise FaultError("invalid", f"It wrote more than one line for a move: {_quoted(surplus)}. {_LOG_ADVICE}")
        check_answer(answer)
        self._listening = True
        return answer

    def _advice(self, error: FaultError) -> str:
        if error.fault == "stalled" or (error.fault == "crash" and self._unread):
            return FLUSH_ADVICE
        if error.fault == "crash" and self._tree.exit_status() == 0:
            return "A command is started once a game, and must go on reading states until its input ends."
        return ""


class _GomocupProcess(_CommandProcess, EngineProcess):
    """A command that speaks the Gomocup protocol."""

    def __init__(self, tree: ProcessTree) -> None:
        super().__init__(tree, None, None)
        self._tree = tree
        self._moved_at = 0.0

    def end_move(self) -> Move:
        self._moved_at = time.monotonic()
        return super().end_move()

    def close(self) -> None:
        try:
            super().close()
        except BaseException:  # Ctrl-C came while it had its moment to exit.
            self._tree.close()
            raise

    def _await_listening(self) -> None:
        self._tree.resume()
        time.sleep(max(self._moved_at + _ENGINE_GAP_SECONDS - time.monotonic(), 0))
        self.connection.await_idle()


def _quoted(line: bytes) -> str:
    return repr(line.decode(errors="replace")[:_QUOTED_CHARACTERS])
