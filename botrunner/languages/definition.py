import shutil
from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Protocol

from botrunner.builds import compile_source
from botrunner.process import BotProcess
from botrunner.sandbox.child import Spawns
from botrunner.sandbox.command import Command
from botrunner.sandbox.workspace import Workspace

KITS = Path(__file__).parent.parent / "kits"


class Kit(Protocol):
    """A language, ready for use. It is pickled for the processes that play series."""

    def build(self, spawner: Spawns, source: str) -> bytes:
        """Raises CompileError."""

    def start(self, spawner: Spawns, code: bytes, patient: bool) -> BotProcess: ...


@dataclass(frozen=True)
class HostedKit:
    """For a language whose runtime can both check a source and load it from memory."""

    compiler: Command
    player: Command

    def build(self, spawner: Spawns, source: str) -> bytes:
        return compile_source(spawner.spawn(self.compiler), source)

    def start(self, spawner: Spawns, code: bytes, patient: bool) -> BotProcess:
        return BotProcess(spawner.spawn(self.player), code, patient)


class Definition(ABC):
    name: str
    label: str
    extension: str
    other_extensions: tuple[str, ...] = ()

    @abstractmethod
    def missing(self) -> str | None:
        """The command that installs the toolchain, or None if it is there."""

    @abstractmethod
    def prepare(self, workspace: Workspace, python: Command) -> Kit:
        """Called once, at the language's first use. `python` is the server's bare interpreter."""


def install_command(by_manager: Mapping[str, str], otherwise: str) -> str:
    return next((command for manager, command in by_manager.items() if shutil.which(manager)), otherwise)
