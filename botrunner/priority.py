"""The lowest CPU priority, for work that must not delay live turns."""

import os
import sys
import time
from pathlib import Path

_NICENESS = 19
_ATTEMPTS = 10


def lower_priority() -> None:
    """Lower the priority of the calling thread, and of the threads and processes that it starts from now on."""
    if sys.platform != "win32":
        os.nice(_NICENESS)
        os.setsid()
        lower_session(os.getpid())


def lower_session(pid: int) -> None:
    """Lower the priority of a process's session. Linux may share out the cores by session before niceness counts."""
    for _ in range(_ATTEMPTS):
        try:
            Path(f"/proc/{pid}/autogroup").write_text(str(_NICENESS))
        except BlockingIOError:  # The kernel takes ten of these a second.
            time.sleep(0.1)
            continue
        except OSError:
            pass
        return
