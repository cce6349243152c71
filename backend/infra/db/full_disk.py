"""Recognises a full disk. It imports no database library, so the launcher can use it."""

import errno
import secrets
import tempfile
from pathlib import Path

_PROBE_BYTES = 1 << 20
_POSTGRES_DISK_FULL = "53100"


def is_disk_full(error: BaseException) -> bool:
    cause = getattr(error, "orig", error)
    return (
        getattr(cause, "sqlite_errorname", None) in ("SQLITE_FULL", "SQLITE_IOERR_SHMSIZE")
        or getattr(cause, "sqlstate", None) == _POSTGRES_DISK_FULL
        or getattr(cause, "errno", None) in (errno.ENOSPC, errno.EDQUOT)
    )


def folder_is_full(folder: Path) -> bool:
    """Whether a test write finds no space. The figure for free space ignores quotas and what is reserved for root."""
    try:
        with tempfile.TemporaryFile(dir=folder) as probe:
            probe.write(secrets.token_bytes(_PROBE_BYTES))  # Zeros would be compressed away.
    except OSError as error:
        return is_disk_full(error)
    return False
