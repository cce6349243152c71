"""The server's own Python, stripped to its standard library."""

import site
import sys
from pathlib import Path

from botrunner.sandbox.command import Command
from botrunner.sandbox.workspace import Workspace

_UNNEEDED = ("site-packages", "test", "idlelib", "ensurepip", "config-*", "*.a", "*.opt-?.pyc")


def bare_python(workspace: Workspace) -> Command:
    """Return the command that starts the interpreter, to which a script is still to be added."""
    home = Path(sys.base_prefix).resolve()
    program = Path(getattr(sys, "_base_executable", sys.executable)).resolve()
    libraries = sorted({home / "lib", home / sys.platlibdir})
    if not workspace.reachable(program):
        copy = workspace.mirror(home, [program, *libraries], _UNNEEDED)
        program, *libraries = (copy / path.relative_to(home) for path in (program, *libraries))
    return Command(
        argv=(str(program), "-S", "-s", "-P", "-B", "-X", "utf8"),
        environment={
            # Without /proc, the loader can't work out where the program lies.
            "LD_ORIGIN_PATH": str(program.parent),
            "LD_LIBRARY_PATH": ":".join(map(str, libraries)),
            # The same position then gets the same move from a bot that iterates over a set of strings.
            "PYTHONHASHSEED": "0",
        },
        memory_mb=256,
        trees=(program, *libraries),
        without=tuple(Path(path).resolve() for path in site.getsitepackages([sys.prefix, sys.base_prefix])),
    )
