"""The cores and memory that this process may use, which in a container can be less than the machine has."""

import math
import os
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path, PurePosixPath

_MEMBERSHIP = Path("/proc/self/cgroup")
_CGROUPS = Path("/sys/fs/cgroup")


def cores() -> int:
    """Return the cores in our affinity mask, or our cgroup's CPU quota, rounded up, if that is less."""
    allowed = [len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1]
    for numbers in (*_limits("", "cpu.max"), *_limits("cpu", "cpu.cfs_quota_us", "cpu.cfs_period_us")):
        allowed.append(math.ceil(numbers[0] / numbers[1]))
    return min(allowed)


def memory_bytes() -> int:
    """Return the machine's memory, or our cgroup's limit if that is less."""
    import psutil  # Here, so that `kob duel` does not pay for it.

    limits = (*_limits("", "memory.max"), *_limits("memory", "memory.limit_in_bytes"))
    return min([psutil.virtual_memory().total, *(numbers[0] for numbers in limits)])


def _limits(controller: str, *files: str) -> Iterator[list[int]]:
    """Yield the numbers in these files for our cgroup and each one above it. Version 2's controller is ""."""
    try:
        lines = _MEMBERSHIP.read_text().splitlines()
    except OSError:
        return
    for _, controllers, path in (line.split(":", 2) for line in lines):
        if controller in controllers.split(","):
            own = PurePosixPath(path.lstrip("/"))
            for folder in (_CGROUPS / controller / group for group in (own, *own.parents)):
                with suppress(OSError, ValueError):  # No limit is no file, "max" or -1.
                    numbers = [int(word) for file in files for word in (folder / file).read_text().split()]
                    if numbers and min(numbers) > 0:
                        yield numbers
