"""Sends a broadcast through the running backends, and learns from their receipts who got it."""

import asyncio
import time
from dataclasses import dataclass

from sqlalchemy import delete, func, select

from backend.features.admin.events import BroadcastReceipt, BroadcastRequested
from backend.infra.cluster.events import publish
from backend.infra.cluster.tables import events, nodes
from backend.infra.db.database import Database

_RECEIPT_SECONDS = 10
_POLL_SECONDS = 0.1


@dataclass(frozen=True, slots=True)
class Delivery:
    """The outcome of a broadcast."""

    backends: int
    """The number of backends that sent it."""
    silent_backends: int
    """The number of backends that gave no receipt in time."""
    connections: int


async def deliver(database: Database, text: str) -> Delivery:
    async with database.write() as connection:
        # A backend that crashed may still be counted, so only a receipt shows that one is running.
        if not (expected := await connection.scalar(select(func.count()).select_from(nodes))):
            return Delivery(0, 0, 0)
        event_id = await publish(connection, BroadcastRequested(text=text))
    later_receipts = select(events.c.details).where(events.c.kind == BroadcastReceipt.kind, events.c.id > event_id)
    deadline, counts = time.monotonic() + _RECEIPT_SECONDS, list[int]()
    while len(counts) < expected and time.monotonic() < deadline:
        await asyncio.sleep(_POLL_SECONDS)
        async with database.read() as connection:
            receipts = map(BroadcastReceipt.model_validate, await connection.scalars(later_receipts))
        counts = [receipt.connections for receipt in receipts if receipt.order == event_id]
    if len(counts) < expected:
        async with database.write() as connection:  # Or a backend that was paused would still send it.
            await connection.execute(delete(events).where(events.c.id == event_id))
    return Delivery(len(counts), max(0, expected - len(counts)), sum(counts))
