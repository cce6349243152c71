"""The C library, for system calls that Python does not wrap."""

import ctypes
from functools import cache


@cache
def libc() -> ctypes.CDLL:
    """Return the C library. It is opened at first use, as Windows has none."""
    return ctypes.CDLL(None, use_errno=True)
