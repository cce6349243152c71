import ctypes
from functools import cache


@cache
def libc() -> ctypes.CDLL:
    """Opened at first use, as Windows has none."""
    return ctypes.CDLL(None, use_errno=True)
