"""What a language has to provide."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Protocol

from botrunner.builds import compile_source
from botrunner.files import ProjectFolder
from botrunner.sandbox.child import Child, ProcessSpawner
from botrunner.sandbox.command import Command
from botrunner.sandbox.workspace import Workspace

KITS = Path(__file__).parent.parent / "kits"


class Kit(Protocol):
    """A language, ready for use. It is pickled for the processes that play series."""

    @property
    def heap_mb(self) -> int:
        """The most memory that a bot can fill."""

    def build(self, spawner: ProcessSpawner, source: str, project: ProjectFolder | None, whole_program: bool) -> bytes:
        """Compile the entry point and any other sources. A whole program needs no `move`. Raises CompileError."""

    def spawn(self, spawner: ProcessSpawner, code: bytes, whole_program: bool) -> tuple[Child, bytes]:
        """Start a player process, and return it with the JSON that it is to load."""


@dataclass(frozen=True)
class HostedKit:
    """The kit of a language whose runtime can both check a source and load it from memory."""

    compiler: Command
    player: Command
    heap_mb: int

    def build(self, spawner: ProcessSpawner, source: str, project: ProjectFolder | None, whole_program: bool) -> bytes:
        return compile_source(spawner.spawn(self.compiler), source, project, whole_program)

    def spawn(self, spawner: ProcessSpawner, code: bytes, whole_program: bool) -> tuple[Child, bytes]:
        return spawner.spawn(replace(self.player, stdout_replies=whole_program)), code


class Definition(ABC):
    """A language: its names, and how to find and prepare its toolchain."""

    name: str
    label: str
    extension: str
    compiles_quickly: bool = False
    """Whether compiling is only a check of the syntax, which gets a queue of its own."""

    @abstractmethod
    def missing(self) -> str | None:
        """Return how to install the toolchain, or None if a recent enough one is there."""

    @abstractmethod
    def prepare(self, workspace: Workspace, python: Command) -> Kit:
        """Build the kit, once, at the language's first use. `python` is the server's bare interpreter."""
