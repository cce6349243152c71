"""The CPU weight of each class of work.

Linux may share out the cores by session first (its "autogroups"), and a process's niceness then counts only within its
session. So each bot of a match, and each series with its bots, has a session of its own, and both get the niceness.
"""

import os
import sys
import threading
import time
from contextlib import suppress

from botrunner.models import Priority

NICENESS: dict[Priority, int] = {"live": 0, "interactive": 13, "tournament": 15, "duel": 17, "league": 19}
"""The kernel's weights for these are 1024, 56, 36, 23 and 15. Dozens of such bots must leave the backend its share."""
COMPILE_NICENESS = 10
"""For C++ and Java, with the weight 110. It is above the bots of test runs, since only one compiler a core runs."""
_RETRY_SECONDS = 0.1

_is_worker = False


def become_worker(niceness: int) -> None:
    """Give this process a session of its own and the niceness. Call it before starting any thread."""
    global _is_worker
    if sys.platform != "win32":
        os.setsid()
        os.nice(niceness)
        set_session_niceness(os.getpid(), niceness)
        _is_worker = True


def is_worker() -> bool:
    """Return whether this process leads a session that has no terminal, which its bots may therefore share."""
    return _is_worker


def set_session_niceness(pid: int, niceness: int) -> None:
    """Set the niceness of a process's session, without blocking.

    The kernel takes ten such writes a second from all ordinary users together, so a thread retries a refused one.
    """
    if niceness:
        with suppress(OSError):  # There are no autogroups, or the process is gone.
            autogroup = os.open(f"/proc/{pid}/autogroup", os.O_WRONLY)
            if not _write_and_close(autogroup, niceness):
                threading.Thread(target=_retry, args=(autogroup, niceness), daemon=True).start()


def _retry(autogroup: int, niceness: int) -> None:
    while not _write_and_close(autogroup, niceness):
        time.sleep(_RETRY_SECONDS)


def _write_and_close(autogroup: int, niceness: int) -> bool:
    """Return False, leaving the file open, if the kernel's rate limit refused the write."""
    try:
        os.write(autogroup, b"%d" % niceness)
    except BlockingIOError:
        return False
    except OSError:
        pass
    os.close(autogroup)
    return True
