"""What bubblewrap and Landlock have in common: each hides the host's files and processes."""

import subprocess
from abc import ABC, abstractmethod
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from botrunner.sandbox.command import Command

IsolationName = Literal["bubblewrap", "landlock"]


@dataclass(frozen=True)
class Launch:
    """How to start one process."""

    tasks: int
    """Its RLIMIT_NPROC."""
    descriptors: tuple[int, ...]
    """What it must inherit."""
    wrapper: tuple[str, ...] = ()
    """What comes before the confining script on the command line."""
    folder: Path = Path("/")
    ruleset: int | None = None
    """A Landlock ruleset for the confining script to enforce."""
    report: int | None = None
    """A pipe on which the wrapper names the process. The confining script closes its own copy."""


class Isolation(ABC):
    """A way to hide the host's files and processes."""

    name: IsolationName

    @abstractmethod
    def prepare(self, command: Command, until_started: ExitStack, until_ended: ExitStack) -> Launch:
        """Return how to start the command. Whatever this opens, it leaves to one of the stacks to close."""

    @abstractmethod
    def find(self, launch: Launch, started: subprocess.Popen[bytes]) -> int:
        """Return the id of the sandboxed process."""

    @abstractmethod
    def exit_status(self, returncode: int) -> int:
        """Return the sandboxed process's exit status, negative for a signal."""
