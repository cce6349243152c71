"""The health check."""

import asyncio
from collections.abc import Sequence
from contextlib import suppress

from sqlalchemy import select

from backend.infra.clients.replicas import Replicas
from backend.infra.cluster.bus import MessageBus
from backend.infra.db.database import Database
from backend.infra.db.errors import DATABASE_ERRORS

_STORAGE_SECONDS = 3


class HealthCheck:
    """Checks the database, its disk, the message bus and the three services."""

    def __init__(self, database: Database, bus: MessageBus, services: Sequence[Replicas]) -> None:
        self._database, self._bus, self._services = database, bus, services

    async def not_ready(self) -> list[str]:
        """Return the names of the parts that are not ready."""
        ready = asyncio.gather(*(service.ready() for service in self._services))
        answers, storage = await asyncio.gather(ready, self._storage_not_ready())
        down = [service.name for service, answered in zip(self._services, answers, strict=True) if not answered]
        return [*down, *storage, *([] if self._bus.up else ["redis"])]

    async def _storage_not_ready(self) -> list[str]:
        async def ask() -> list[str]:
            with suppress(*DATABASE_ERRORS):
                async with self._database.read() as connection:
                    await connection.execute(select(1))
                return ["disk (full)"] if await self._database.disk.is_full() else []
            return ["database"]

        with suppress(TimeoutError):
            return await asyncio.wait_for(asyncio.shield(ask()), _STORAGE_SECONDS)
        return ["database"]
