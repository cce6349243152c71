"""Events that reach every running backend through the database, so that `kob admin` can publish them too."""

from collections.abc import Awaitable, Callable
from datetime import timedelta
from typing import Any, ClassVar, TypeVar

from pydantic import BaseModel
from sqlalchemy import delete, func, insert, select
from sqlalchemy.ext.asyncio import AsyncConnection

from backend.infra.cluster.tables import events
from backend.infra.db.database import AdvisoryLock, Database, take_advisory_lock
from backend.infra.timestamps import now

_KEPT = timedelta(hours=1)


class SiteEvent(BaseModel):
    """The base of every event. Its fields are stored as the row's details."""

    kind: ClassVar[str]


_Event = TypeVar("_Event", bound=SiteEvent)


async def publish(connection: AsyncConnection, event: SiteEvent) -> int:
    """Store an event, and return its id.

    Other events wait until this transaction ends, so it must take no other lock afterwards.
    """
    # Backends ask for ids above the last that they saw, so ids must be committed in order.
    await take_advisory_lock(connection, AdvisoryLock.EVENTS)
    await connection.execute(delete(events).where(events.c.created_at < now() - _KEPT))
    row = {"kind": event.kind, "details": event.model_dump(), "created_at": now()}
    return int((await connection.execute(insert(events).returning(events.c.id), row)).scalar_one())


class EventPoller:
    """Reads new events, and passes each to the handler for its kind."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._handlers: dict[str, tuple[type[SiteEvent], Callable[[int, Any], Awaitable[None]]]] = {}
        self._last_id = 0

    def handle(self, kind: type[_Event], handler: Callable[[int, _Event], Awaitable[None]]) -> None:
        """Set the handler for a kind of event. It gets the event's id and the event."""
        self._handlers[kind.kind] = kind, handler

    async def skip_earlier(self) -> None:
        """Ignore the events that were published before now."""
        async with self._database.read() as connection:
            self._last_id = await connection.scalar(select(func.max(events.c.id))) or 0

    async def poll(self) -> None:
        async with self._database.read() as connection:
            rows = await connection.execute(select(events).where(events.c.id > self._last_id).order_by(events.c.id))
        for row in rows:
            self._last_id = row.id
            if row.kind in self._handlers:
                kind, handler = self._handlers[row.kind]
                await handler(row.id, kind.model_validate(row.details))
