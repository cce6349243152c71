"""Python: a bot is checked and loaded in memory, by the kit."""

from dataclasses import replace
from importlib.util import find_spec
from pathlib import Path

from botrunner.languages.definition import KITS, Definition, HostedKit
from botrunner.sandbox.command import Command
from botrunner.sandbox.spawner import with_script
from botrunner.sandbox.workspace import Workspace

_HEAP_MB = 256
_STACK_MB = 128
_NUMPY_MB = 128
"""The address space that importing numpy takes."""


class Python(Definition):
    """Python, through the server's own interpreter and numpy."""

    name = "python"
    label = "Python"
    extension = ".py"
    compiles_quickly = True

    def missing(self) -> str | None:
        return None

    def prepare(self, workspace: Workspace, python: Command) -> HostedKit:
        kit = python_kit(workspace, python)
        packages = _numpy_folders(workspace)
        for package in packages:
            (Path(kit.environment["PYTHONPATH"]) / package.name).symlink_to(package)
        player = replace(
            kit,
            # Each further thread of OpenBLAS would take much address space, and a bot is charged for all threads.
            environment={**kit.environment, "OPENBLAS_NUM_THREADS": "1"},
            trees=(*kit.trees, *packages),
            memory_mb=_HEAP_MB + _STACK_MB + _NUMPY_MB,
            stack_bytes=_STACK_MB * 2**20,
        )
        return HostedKit(compiler=replace(kit, memory_mb=player.memory_mb), player=player, heap_mb=_HEAP_MB)


def python_kit(workspace: Workspace, python: Command) -> Command:
    """Return the command that starts the kit, with the standard library alone."""
    script = workspace.publish_compiled(KITS / "python_kit.py")
    for module in ("python_check.py", "python_trace.py"):
        workspace.publish(KITS / module, script.parent)
    command = with_script(python, script)
    environment = {**command.environment, "PYTHONPATH": str(script.parent)}
    return replace(command, environment=environment, trees=(*python.trees, script.parent))


def _numpy_folders(workspace: Workspace) -> list[Path]:
    """Return the folders of numpy and of the libraries that its wheel brings, where bots can reach them."""
    spec = find_spec("numpy")
    assert spec is not None
    assert spec.origin is not None
    home = Path(spec.origin).parent.parent.resolve()
    folders = [folder for folder in (home / "numpy", home / "numpy.libs") if folder.is_dir()]
    if workspace.reachable(folders[0]):
        return folders
    copy = workspace.mirror(home, folders, ("tests", "*.pyi"))
    return [copy / folder.name for folder in folders]
