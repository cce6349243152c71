"""Finding a toolchain's programs, and saying how to install one that is recent enough."""

import os
import re
import shutil
import subprocess
from collections.abc import Iterator, Mapping


def on_path(name: str) -> Iterator[str]:
    """Yield each program of that name on the PATH, so that an old one does not hide a newer one."""
    return filter(None, (shutil.which(name, path=folder) for folder in os.get_exec_path()))


def major_version(*command: str, pattern: str = r"(\d+)") -> int | None:
    """Return the number that the command prints, or None if it does not run or prints none."""
    try:
        printed = subprocess.run(
            command, env={**os.environ, "LC_ALL": "C"}, stdin=subprocess.DEVNULL, capture_output=True, timeout=30
        ).stdout
    except (OSError, subprocess.TimeoutExpired):
        return None
    found = re.search(pattern, printed.decode(errors="replace"))
    return int(found[1]) if found else None


def apt_version(package: str) -> int | None:
    """Return the major version that apt would install, if it knows. It numbers Java 17 as 1.17."""
    return major_version("apt-cache", "policy", package, pattern=r"Candidate: (?:\d+:)?(?:1\.)?(\d+)")


def install_advice(by_manager: Mapping[str, str], by_hand: str, oldest: int, found: int | None) -> str:
    """Return the package manager's command, unless that would install a version before `oldest`.

    `found` is the version that is there now.
    """
    manager = next(filter(shutil.which, by_manager), None)
    offered = apt_version(by_manager[manager].split()[-1]) if manager == "apt-get" else None
    # Where the manager does not say, an old version that is there most likely came from it.
    version = offered or found
    if manager and (version is None or version >= oldest):
        return by_manager[manager]
    return f"{by_hand} (this system's version, {version}, is too old)" if version and version < oldest else by_hand
