"""Runs like requests that wait at the same moment together, in one transaction or one read."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from contextlib import AbstractAsyncContextManager
from typing import Generic, TypeVar

from sqlalchemy.ext.asyncio import AsyncConnection

from backend.infra.db.database import Database
from backend.infra.db.errors import is_lock_conflict, is_temporary

Item = TypeVar("Item")
Answer = TypeVar("Answer")
BatchWork = Callable[[AsyncConnection, Sequence[Item]], Awaitable[Sequence[Answer]]]
"""A function that handles some items, and returns an answer for each. It must be safe to repeat."""

MAX_BATCH = 50
"""Enough to spread the cost of a statement thin, and few enough that running matches do not notice the pause."""
_OVERTAKE_SECONDS = 0.5
"""The longest that a batch waits for the one before it, which may be stuck on a lock."""


class _Batch(Generic[Item, Answer]):
    def __init__(self, first: Item) -> None:
        self.items = [first]
        self.started = False
        self.ended = asyncio.Event()
        self.answers: Sequence[Answer] | None = None
        self.error: Exception | None = None
        """An error that is the answer to every item. With neither this nor answers, each is tried again alone."""


class Batcher(Generic[Item, Answer]):
    """Gathers the items that arrive while an earlier batch runs. An item that arrives alone waits for no other.

    If a batch fails, but for an outage, each of its items is tried alone, so that only the one at fault fails.
    """

    def __init__(
        self, connect: Callable[[], AbstractAsyncContextManager[AsyncConnection]], work: BatchWork[Item, Answer]
    ) -> None:
        self._connect, self._work = connect, work
        self._latest: _Batch[Item, Answer] | None = None

    async def submit(self, item: Item) -> Answer:
        """Return the item's answer, once its transaction has been committed."""
        batch = previous = self._latest
        if batch and not batch.started and (index := len(batch.items)) < MAX_BATCH:
            batch.items.append(item)
            await batch.ended.wait()
        else:
            self._latest = batch = _Batch(item)
            index = 0
            await self._run(batch, previous)
        if batch.error:
            raise batch.error
        if batch.answers is not None:
            return batch.answers[index]
        async with self._connect() as connection:
            return (await self._work(connection, [item]))[0]

    async def _run(self, batch: _Batch[Item, Answer], previous: _Batch[Item, Answer] | None) -> None:
        """Run a batch in the task of its first item, so that no task outlives its callers."""
        try:
            await _wait_for_turn(previous)
            async with self._connect() as connection:
                batch.started = True
                answers = await self._work(connection, batch.items)
            batch.answers = answers
        except Exception as error:
            if len(batch.items) == 1 or (is_temporary(error) and not is_lock_conflict(error)):
                batch.error = error
        finally:
            batch.started = True
            batch.ended.set()
            if self._latest is batch:
                self._latest = None


def group_commit(database: Database, work: BatchWork[Item, Answer]) -> Batcher[Item, Answer]:
    """Return a batcher of writes. A batch gives up soon on a lock, which may concern only one of its items."""

    async def impatiently(connection: AsyncConnection, items: Sequence[Item]) -> Sequence[Answer]:
        if database.shared and len(items) > 1:
            await connection.exec_driver_sql("SET LOCAL lock_timeout = '500ms'")
        return await work(connection, items)

    return Batcher(database.write, impatiently)


async def _wait_for_turn(previous: _Batch[Item, Answer] | None) -> None:
    if not previous:
        await asyncio.sleep(0)  # Tasks that are ready to run may bring more items.
        return
    try:
        async with asyncio.timeout(_OVERTAKE_SECONDS):
            await previous.ended.wait()
    except TimeoutError:
        return
