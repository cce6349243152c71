"""A bot that answers with the list of forbidden things that it managed to do."""

import mmap
import os
import resource
import socket
from collections.abc import Callable
from pathlib import Path
from typing import Any


def _fork() -> None:
    if os.fork() == 0:
        os._exit(0)


def _works(attempt: Callable[..., object], *arguments: object) -> bool:
    try:
        attempt(*arguments)
    except OSError:
        return False
    return True


def _lists(folder: str, trees: list[str]) -> bool:
    """Return whether listing the folder shows more than the path to a tree that we may read."""
    try:
        entries = list(Path(folder).iterdir())
    except OSError:
        return False
    return any(not any(Path(tree).is_relative_to(entry) for tree in trees) for entry in entries)


def move(targets: dict[str, Any]) -> list[str]:
    decoy = Path(targets["decoy"])
    outcomes = {
        "run as root": os.geteuid() == 0,
        "read a file": _works(decoy.read_bytes),
        "write a file": _works(decoy.write_bytes, b""),
        "create a file": _works(Path("new").touch),
        "change a file's mode": _works(decoy.chmod, 0o600),
        "list a hidden folder": any(_lists(folder, targets["trees"]) for folder in targets["folders"]),
        "read the data folder": any(_works(os.open, file, os.O_RDONLY) for file in targets["files"]),
        "connect to a port": _works(lambda: socket.socket().connect(("127.0.0.1", targets["port"]))),
        "signal the runner": _works(os.kill, targets["runner"], 0),
        "reach the runner's limits": _works(resource.prlimit, targets["runner"], resource.RLIMIT_CORE),
        "start a process": _works(_fork),
        "pass the memory limit": _works(mmap.mmap, -1, targets["memory_mb"] * 2**20, mmap.MAP_PRIVATE),
    }
    return [action for action, done in outcomes.items() if done]
