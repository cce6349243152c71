"""A script that waits for the runner to end, and then kills the sandboxes that were being started.

bubblewrap ties a sandbox to its parent only after forking it, and one whose parent dies before that waits for ever.
The argument is the path of the runner's confining script, which each such process has on its command line.
"""

import os
import signal
import sys


def _kill_all_with(argument: bytes) -> set[int]:
    killed = set()
    for pid in {int(name) for name in os.listdir("/proc") if name.isdigit()} - {os.getpid()}:  # noqa: PTH208
        try:
            with open(f"/proc/{pid}/cmdline", "rb") as file:  # noqa: PTH123
                if argument in file.read().split(b"\0"):
                    os.kill(pid, signal.SIGKILL)
                    killed.add(pid)
        except OSError:
            continue
    return killed


def main() -> None:
    os.read(sys.stdin.fileno(), 1)  # The runner holds the other end, so it closes however the runner ends.
    killed: set[int] = set()
    while more := _kill_all_with(os.fsencode(sys.argv[1])) - killed:  # One may have forked just before its end.
        killed |= more


if __name__ == "__main__":
    main()
