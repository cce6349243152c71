"""What an operator can do when uploaded bots have no sandbox."""

import os
import platform
import sys
from pathlib import Path

from botrunner.sandbox.spawner import EXECVE_BY_ARCHITECTURE

_CONTAINER_MARKS = ("/.dockerenv", "/run/.containerenv")
_LANDLOCK_KERNEL = "Linux 5.13 or later with landlock in its lsm= boot option"


def sandbox_advice(unavailable_reason: str) -> str:
    """Return advice for the operator, given the errors of the isolations that were tried."""
    if sys.platform != "linux":
        return "Run the server on Linux, in Docker, or on Windows in WSL2."
    if platform.machine() not in EXECVE_BY_ARCHITECTURE:
        return "Run the server on a 64-bit x86 or Arm system."
    if "libseccomp is not installed" in unavailable_reason:
        return "Install it, and restart the server."
    if "No space left" in unavailable_reason or "Permission denied" in unavailable_reason.partition("landlock: ")[2]:
        return "Set TMPDIR to a folder that has room, is open to all users and is not mounted noexec, and restart."
    if in_container():
        return (
            f"A container has its host's kernel, so give the host Docker 20.10.18 or later and {_LANDLOCK_KERNEL}."
            " Or run the server outside the container, with bubblewrap 0.8 or later."
        ) + _unless_chosen(unavailable_reason)
    return (
        f"Install bubblewrap 0.8 or later and allow unprivileged user namespaces, or boot {_LANDLOCK_KERNEL}."
    ) + _unless_chosen(unavailable_reason)


def in_container() -> bool:
    return "KUBERNETES_SERVICE_HOST" in os.environ or any(Path(mark).exists() for mark in _CONTAINER_MARKS)


def _unless_chosen(unavailable_reason: str) -> str:
    tried = [name for name in ("bubblewrap", "landlock") if f"{name}: " in unavailable_reason]
    return f" Only {tried[0]} was tried; with KOB_BOTRUNNER_ISOLATION=auto, both are." if len(tried) == 1 else ""
