"""JavaScript: a bot is checked and loaded in memory, by the kit."""

import json
import os
import shutil
import subprocess
import sys
from functools import cache
from pathlib import Path
from typing import NamedTuple

from botrunner.errors import RunnerError
from botrunner.languages.definition import KITS, Definition, HostedKit
from botrunner.languages.toolchains import install_advice, major_version, on_path
from botrunner.sandbox.command import Command
from botrunner.sandbox.workspace import Workspace

_MIN_VERSION = 18
_INSTALL_BY_MANAGER = {
    "apt-get": "sudo apt-get install nodejs",
    "dnf": "sudo dnf install nodejs",
    "pacman": "sudo pacman -S nodejs",
    "zypper": "sudo zypper install nodejs-default",
    "apk": "sudo apk add nodejs",
    "brew": "brew install node",
    "winget": "winget install OpenJS.NodeJS.LTS",
}
_HEAP_MB = 192
_STACK_MB = 64
_STACK_LIMIT_MB = _STACK_MB + 2
"""Node's own code runs on beyond the depth at which V8 stops JavaScript."""
# With these Node fits its address space, and does its collecting and compiling on the bot's own thread.
_OPTIONS = f"""
    --max-old-space-size={_HEAP_MB} --max-semi-space-size=8 --v8-pool-size=1 --single-threaded
    --stack-size={_STACK_MB * 1024} --experimental-vm-modules --no-warnings
"""
# Where distributions keep the parts that they take out of Node.
_SHARED_PARTS = ("/usr/share/nodejs", "/usr/share/icu")
_KIT_FILES = ("javascript_kit.cjs", "javascript_modules.cjs")
_BOT_MB = 320
# Some versions give each thread of the pool for files as large a stack as the main thread has.
_THREAD_POOL = {"UV_THREADPOOL_SIZE": "2"}
_QUESTION = r"""
    fs.stat(".", () => {});
    const status = fs.existsSync("/proc/self/status") ? fs.readFileSync("/proc/self/status", "utf8") : "VmSize: 0";
    JSON.stringify([parseInt(process.versions.node), process.execPath, Number(status.match(/VmSize:\s*(\d+)/)[1])])
"""


class _Node(NamedTuple):
    """An installed Node.js."""

    program: Path
    idle_mb: int
    """The address space that it reserves with its threads, which differs by hundreds of MB between versions."""


class JavaScript(Definition):
    """JavaScript, through Node.js."""

    name = "javascript"
    label = "JavaScript"
    extension = ".js"
    compiles_quickly = True

    def missing(self) -> str | None:
        if _find_node():
            return None
        by_hand = (
            f"Unpack Node.js {_MIN_VERSION} or later from https://nodejs.org/en/download, and add its bin to the PATH"
        )
        return install_advice(_INSTALL_BY_MANAGER, by_hand, _MIN_VERSION, major_version("node", "--version"))

    def prepare(self, workspace: Workspace, python: Command) -> HostedKit:
        node = _find_node()
        if node is None:
            raise RunnerError("Node.js is gone.")
        home = node.program.parent.parent
        parts = [node.program, *((home / "lib").glob("*.so*") if home != Path("/usr") else ())]
        if not workspace.reachable(node.program):
            copy = workspace.mirror(home, parts)
            home, parts = copy, [copy / part.relative_to(home) for part in parts]
        kit = workspace.folder("javascript")
        for name in _KIT_FILES:
            shutil.copyfile(KITS / name, kit / name).chmod(0o644)
        command = Command(
            argv=(str(parts[0]), *_OPTIONS.split(), str(kit / _KIT_FILES[0])),
            environment={
                "LD_LIBRARY_PATH": str(home / "lib"),
                "OPENSSL_CONF": "/dev/null",
                "TZ": "UTC",
                **_THREAD_POOL,
            },
            memory_mb=node.idle_mb + _BOT_MB + _STACK_MB,
            stack_bytes=_STACK_LIMIT_MB * 2**20,
            trees=(*parts, kit, *filter(Path.exists, map(Path, _SHARED_PARTS))),
        )
        return HostedKit(compiler=command, player=command, heap_mb=_HEAP_MB)


@cache
def _find_node() -> _Node | None:
    return next(filter(None, map(_ask_node, on_path("node"))), None)


def _ask_node(found: str) -> _Node | None:
    """Ask Node where it is, as the PATH often holds a version manager's script. Return None if it is too old."""
    # Under the bots' limit, since that is what each of its threads reserves.
    limited = (
        ("/bin/sh", "-c", f'ulimit -s {_STACK_LIMIT_MB * 1024}; exec "$@"', "sh") if sys.platform == "linux" else ()
    )
    try:
        answer = subprocess.run(
            [*limited, found, *_OPTIONS.split(), "-p", _QUESTION],
            env={**os.environ, "MALLOC_ARENA_MAX": "1", **_THREAD_POOL},
            stdin=subprocess.DEVNULL,
            capture_output=True,
            timeout=30,
        )
        version, path, idle_kb = json.loads(answer.stdout)
    except (OSError, ValueError, subprocess.TimeoutExpired):
        return None
    return _Node(Path(path).resolve(), idle_kb // 1024) if version >= _MIN_VERSION else None
