"""Reports whether a benchmark met its target."""

import platform
import sys
from typing import NoReturn

from botrunner import host


def conclude(target: str, holds: bool) -> NoReturn:
    """Print the machine and whether the target holds, and exit with status 1 if it does not."""
    print(f"On {host.cores()} {platform.machine()} cores, Python {platform.python_version()}.")
    print(f"Target: {target}. It {'holds' if holds else 'DOES NOT HOLD'}.")
    sys.exit(0 if holds else 1)
