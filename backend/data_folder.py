"""The folder that holds everything a server stores."""

import secrets
from pathlib import Path

from filelock import FileLock, Timeout

DATABASE_NAME = "kob.sqlite3"


class FolderInUseError(Exception):
    pass


class DataFolder:
    def __init__(self, path: Path) -> None:
        path.mkdir(mode=0o700, parents=True, exist_ok=True)
        self._path = path
        self.database = path / DATABASE_NAME
        # SQLite gives its journal the mode of this file.
        self.database.touch(mode=0o600)

    def lock(self) -> FileLock:
        """Keeps out a second backend, which would take over this one's running matches."""
        lock = FileLock(self._path / "server.lock", mode=0o600)
        try:
            lock.acquire(timeout=0)
        except Timeout:
            raise FolderInUseError(f"Another server is using {self._path}; give this one its own --data-dir.") from None
        return lock

    def token_key(self) -> str:
        file = self._path / "token.key"
        file.touch(mode=0o600)
        if not file.stat().st_size:
            file.write_text(secrets.token_urlsafe(48))
        return file.read_text()
