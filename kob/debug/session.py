"""What the four languages share: finding a tool, and running a bot beside its debugger."""

import os
import shutil
import signal
import socket
import subprocess
import sys
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from botrunner.languages.toolchains import install_advice
from kob.debug.piped_commands import run_paced
from kob.debug.replayer import Replayer, say
from kob.debug.sources import Sources
from kob.failure import fail
from kob.starter.languages import ATTACH_PORTS

Debugger = Literal["terminal", "editor", "none"]
Argv = Sequence[str | Path]
LOOPBACK = "127.0.0.1"


@dataclass(frozen=True)
class Session:
    """One run of `kob debug`."""

    sources: Sources
    scratch: Path
    """A temporary folder that holds the local main."""
    replayer: Replayer
    debugger: Debugger
    stack_bytes: int

    @property
    def folder(self) -> Path:
        return self.sources.entry.parent

    @property
    def stop_step(self) -> str:
        """The step to stop on, as an argument. 0 is none."""
        return "0" if self.debugger == "none" else str(self.replayer.stop_step)

    def builds_quietly(self, argv: Argv) -> bool:
        return not subprocess.run(argv, cwd=self.folder, stdin=subprocess.DEVNULL, capture_output=True).returncode

    def build(self, argv: Argv) -> None:
        if subprocess.run(argv, cwd=self.folder, stdin=subprocess.DEVNULL).returncode:
            fail("The bot does not compile.")

    def run(self, argv: Argv) -> None:
        """Run the bot to the end: by itself, or under a debugger that `argv` starts it in."""
        self.replayer.may_go_on.set()
        if self.debugger == "none":
            with self.started(argv) as bot:
                self.finish(bot)
        else:
            self._run_debugger([*argv, *self.replayer.pipes])

    def attach_debugger(self, argv: Argv, stopped_mark: bytes) -> None:
        """Run a debugger for a bot that has started. It prints the mark when the bot stops."""
        if sys.stdin.isatty():
            self._run_debugger(argv)
        else:
            run_paced(argv, self.folder, stopped_mark)

    def _run_debugger(self, argv: Argv) -> None:
        """Give the terminal, and Ctrl-C, to the debugger until it ends."""
        before = signal.signal(signal.SIGINT, lambda *_: None)
        try:
            subprocess.run(argv, cwd=self.folder)
        finally:
            signal.signal(signal.SIGINT, before)

    @contextmanager
    def started(self, argv: Argv) -> Iterator["subprocess.Popen[bytes]"]:
        """Start the bot out of the reach of Ctrl-C, and yield it once it has made the earlier moves."""
        command = [*argv, *self.replayer.pipes]
        with subprocess.Popen(command, cwd=self.folder, stdin=subprocess.DEVNULL, start_new_session=True) as bot:
            try:
                while not self.replayer.at_stop.wait(0.05):
                    if bot.poll() is not None:
                        self.finish(bot)
                yield bot
            finally:
                # The whole group, since the PATH often holds a version manager's script in place of the runtime.
                with suppress(ProcessLookupError):
                    os.killpg(bot.pid, signal.SIGKILL)
                bot.wait()

    def finish(self, bot: "subprocess.Popen[bytes]") -> None:
        """Wait for the bot to end, and fail if it left a step unanswered."""
        status = bot.wait()
        if step := self.replayer.unanswered_step:
            cause = f" ({signal.strsignal(-status)})" if status < 0 else ""
            advice = f" To stop before that move, give --step {step}." if step != self.replayer.stop_step else ""
            fail(f"The bot ended on step {step} without an answer{cause}.{advice}")

    def debug_port(self) -> int:
        """Return a free port for the runtime to listen on: for an editor, the usual one if it is free."""
        usual = ATTACH_PORTS[self.sources.language] if self.debugger == "editor" else 0
        try:
            listener = socket.create_server((LOOPBACK, usual))
        except OSError:
            say(f"Port {usual} is in use, so your editor needs another.")
            listener = socket.create_server((LOOPBACK, 0))
        with listener:
            return int(listener.getsockname()[1])


def find_debugger(name: str, by_manager: Mapping[str, str], by_hand: str, folder: Path | None = None) -> str:
    """Return the debugger's path, or fail with the way to install it."""
    return shutil.which(name, path=folder) or fail(
        f"{name} is not installed. To install it: {install_advice(by_manager, by_hand, 0, None)}\n"
        "--no-debugger runs the bot without it."
    )
