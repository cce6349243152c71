from abc import ABC, abstractmethod
from dataclasses import dataclass
from pathlib import Path

from botrunner.sandbox.command import Command
from botrunner.sandbox.workspace import Workspace

KITS = Path(__file__).parent.parent / "kits"


@dataclass(frozen=True)
class Kit:
    compiler: Command
    """Speaks with `builds.compile_source`."""
    player: Command
    """Speaks with `process.BotProcess`."""


class Definition(ABC):
    name: str
    label: str
    extension: str

    @abstractmethod
    def missing(self) -> str | None:
        """The command that installs the toolchain, or None if it is there."""

    @abstractmethod
    def prepare(self, workspace: Workspace, python: Command) -> Kit:
        """Called once, at the language's first use. `python` is the server's bare interpreter."""
