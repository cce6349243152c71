"""Paces piped commands for jdb and `node inspect`, which would otherwise take them before the bot has stopped."""

import os
import subprocess
import sys
import threading
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

_QUIET_SECONDS = 0.5


def run_paced(argv: Sequence[str | Path], folder: Path, stopped_mark: bytes) -> None:
    """Run the debugger. Once it has printed the mark, give it a line of our input whenever its output pauses."""
    stopped, printed = threading.Event(), threading.Event()
    debugger = subprocess.Popen(argv, cwd=folder, stdin=subprocess.PIPE, stdout=subprocess.PIPE, bufsize=0)
    assert debugger.stdout is not None

    def send_commands() -> None:
        assert debugger.stdin is not None
        stopped.wait()
        with suppress(BrokenPipeError), debugger.stdin, os.fdopen(0, "rb", buffering=0, closefd=False) as lines:
            while True:
                while printed.wait(_QUIET_SECONDS):
                    printed.clear()
                if not (line := lines.readline()):
                    return
                debugger.stdin.write(line.rstrip() + b"\n")

    threading.Thread(target=send_commands, daemon=True).start()
    recent = b""
    with debugger:
        try:
            while output := debugger.stdout.read(65536):
                sys.stdout.buffer.write(output)
                sys.stdout.buffer.flush()
                printed.set()
                recent = recent[-len(stopped_mark) :] + output
                if stopped_mark in recent:
                    stopped.set()
        finally:
            debugger.kill()
