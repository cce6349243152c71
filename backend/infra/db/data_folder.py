"""The folder that holds everything a server stores, unless it uses PostgreSQL."""

import secrets
from pathlib import Path

from filelock import FileLock, Timeout

from backend.infra.db.integrity import DatabaseUnusableError, sqlite_problem

DATABASE_NAME = "kob.sqlite3"


class FolderInUseError(Exception):
    """Another server holds the lock on the data folder."""


class DataFolder:
    """The data folder, with its SQLite file, its token key and its lock."""

    def __init__(self, path: Path) -> None:
        path.mkdir(mode=0o700, parents=True, exist_ok=True)
        self._path, self._key_file = path, path / "token.key"
        self.database = path / DATABASE_NAME

    def lock(self) -> FileLock:
        """Lock a SQLite folder against a second backend, which would take over this one's running matches."""
        lock = FileLock(self._path / "server.lock", mode=0o600)
        try:
            lock.acquire(timeout=0)
        except Timeout:
            raise FolderInUseError(
                f"Another server is using {self._path}, and a SQLite folder serves only one backend. Give this one its"
                " own --data-dir, or set KOB_DATABASE_URL and KOB_REDIS_URL to run several as one site."
            ) from None
        return lock

    def check_database(self, thorough: bool = True) -> None:
        """Raise DatabaseUnusableError unless the SQLite file is ours and sound, or the folder has never held one."""
        # The key is written only once the tables are, so a first start that was cut short leaves none.
        if problem := sqlite_problem(self.database, self._key_file.exists(), thorough):
            raise DatabaseUnusableError(
                f"{self.database} {problem}. Nothing was changed. To go back to a backup, run"
                " `kob restore BACKUP --data-dir NEW_FOLDER` and start with that --data-dir."
                " For an empty site, start with a new --data-dir."
            )

    def token_key(self) -> str:
        if not self._key_file.exists() or not self._key_file.stat().st_size:
            self.replace_token_key(secrets.token_urlsafe(48))
        return self._key_file.read_text()

    def replace_token_key(self, key: str) -> None:
        self._key_file.touch(mode=0o600)
        self._key_file.write_text(key)
