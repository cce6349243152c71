"""Python: a bot is checked and loaded in memory, by the kit."""

from botrunner.languages.definition import KITS, Definition, HostedKit
from botrunner.sandbox.command import Command
from botrunner.sandbox.spawner import with_script
from botrunner.sandbox.workspace import Workspace


class Python(Definition):
    """Python, through the server's own interpreter."""

    name = "python"
    label = "Python"
    extension = ".py"
    compiles_quickly = True

    def missing(self) -> str | None:
        return None

    def prepare(self, workspace: Workspace, python: Command) -> HostedKit:
        command = with_script(python, workspace.publish_compiled(KITS / "python_kit.py"))
        return HostedKit(compiler=command, player=command, heap_mb=command.memory_mb)
