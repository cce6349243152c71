"""A temporary folder that does not stay for good if its process is killed."""

import os
import shutil
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path

from filelock import FileLock

_LOCK, _LOCKED = "lock", "locked"
_LONGEST_START_SECONDS = 3600


class TemporaryFolder:
    """A folder that is locked while its process lives. It is removed on close, or by the next with its prefix."""

    def __init__(self, prefix: str, parent: Path | None = None) -> None:
        parent = parent or Path(tempfile.gettempdir()).resolve()
        for folder in parent.glob(f"{prefix}*"):
            with suppress(OSError):  # which includes the lock's Timeout
                _remove_if_unlocked(folder)
        self.path = Path(tempfile.mkdtemp(prefix=prefix, dir=parent))
        self._lock = FileLock(self.path / _LOCK, mode=0o600, thread_local=False)
        self._lock.acquire()
        (self.path / _LOCKED).touch()

    def close(self) -> None:
        self._lock.release()  # First, as Windows can't remove an open file.
        with suppress(OSError):
            _remove(self.path)


def _remove_if_unlocked(folder: Path) -> None:
    status = folder.lstat()
    if folder.is_symlink() or (sys.platform != "win32" and status.st_uid != os.geteuid()):
        return
    names = {path.name for path in folder.iterdir()}
    # Without the mark, a new folder may be about to be locked, and one with other files in it may be the user's own.
    if _LOCKED in names or (names <= {_LOCK} and time.time() - status.st_mtime > _LONGEST_START_SECONDS):
        FileLock(folder / _LOCK, timeout=0, mode=0o600).acquire().lock.release()
        _remove(folder)


def _remove(folder: Path) -> None:
    """Remove a folder, with its mark last: if this fails or is cut short, the next process still knows it for ours."""
    mark = folder / _LOCKED
    for path in set(folder.iterdir()) - {mark}:
        if path.is_dir() and not path.is_symlink():
            shutil.rmtree(path, ignore_errors=True)
        else:
            path.unlink(missing_ok=True)
    if set(folder.iterdir()) <= {mark}:
        mark.unlink(missing_ok=True)
        folder.rmdir()
