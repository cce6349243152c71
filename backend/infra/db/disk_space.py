"""The health check of the database's disk."""

import asyncio
import logging
import time
from pathlib import Path

from sqlalchemy import event
from sqlalchemy.engine import ExceptionContext
from sqlalchemy.exc import DBAPIError
from sqlalchemy.ext.asyncio import AsyncEngine

from backend.infra.db.full_disk import folder_is_full, is_disk_full

log = logging.getLogger(__name__)
_PROBE_ROWS = 30_000  # About 1 MB.
_FRESH_SECONDS = 1


class DiskSpace:
    """Tells whether the database's disk is full.

    It probes SQLite's `folder`. Without one it probes PostgreSQL, but only after that has refused a write.
    """

    def __init__(self, folder: Path | None, *writers: AsyncEngine) -> None:
        self._folder, self._engine = folder, writers[0]
        self._full = self._write_refused = False
        self._probing = asyncio.Lock()
        self._fresh_until = 0.0
        for engine in writers:
            event.listen(engine.sync_engine, "handle_error", self._note_error)

    async def is_full(self) -> bool:
        """Whether the disk is full. Anyone may call /healthz, so the answer is cached for a second."""
        async with self._probing:
            if time.monotonic() >= self._fresh_until:
                full = await self._probe()
                if full != self._full:
                    log.warning("The database's disk %s", "is full" if full else "has room again")
                self._full, self._fresh_until = full, time.monotonic() + _FRESH_SECONDS
            return self._full

    def _note_error(self, context: ExceptionContext) -> None:
        if is_disk_full(context.original_exception):
            self._write_refused, self._fresh_until = True, 0

    async def _probe(self) -> bool:
        if self._folder:
            return await asyncio.to_thread(folder_is_full, self._folder)
        if self._write_refused:
            probe = f"CREATE UNLOGGED TABLE disk_probe AS SELECT generate_series(1, {_PROBE_ROWS})"
            try:
                async with self._engine.connect() as connection:  # It is rolled back.
                    await connection.exec_driver_sql(probe)
            except DBAPIError as error:
                if is_disk_full(error):
                    return True
                raise
            self._write_refused = False
        return False
