"""How requests are gathered into batches, and what each caller gets when a batch fails."""

import asyncio
from contextlib import nullcontext

import pytest

from backend.infra.db.batching import MAX_BATCH, Batcher

pytestmark = pytest.mark.anyio


class Doubler:
    """Work that notes its batches, waits to be let go, and raises an item that is an error."""

    def __init__(self):
        self.batches, self.began, self.go = [], asyncio.Event(), asyncio.Event()
        self._batcher = Batcher(nullcontext, self._work)

    async def _work(self, connection, items):
        self.batches.append(list(items))
        self.began.set()
        await self.go.wait()
        for item in items:
            if isinstance(item, Exception):
                raise item
        return [2 * item for item in items]

    def submit(self, *items):
        return [asyncio.create_task(self._batcher.submit(item)) for item in items]


async def test_a_lone_item_starts_at_once_and_those_that_come_meanwhile_share_batches():
    doubler, later = Doubler(), list(range(1, MAX_BATCH + 3))
    calls = doubler.submit(0)
    await doubler.began.wait()
    calls += doubler.submit(*later)
    doubler.go.set()
    assert await asyncio.gather(*calls) == [2 * item for item in (0, *later)]
    assert doubler.batches == [[0], later[:MAX_BATCH], later[MAX_BATCH:]]


async def test_an_error_fails_only_its_own_item_but_an_outage_fails_all_at_once():
    doubler, bad, outage = Doubler(), ValueError(), ConnectionError()
    doubler.go.set()
    assert await asyncio.gather(*doubler.submit(1, bad, 2), return_exceptions=True) == [2, bad, 4]
    assert await asyncio.gather(*doubler.submit(1, outage), return_exceptions=True) == [outage, outage]
    assert doubler.batches[-1] == [1, outage]


@pytest.mark.parametrize("cancelled", [0, 1])
async def test_a_caller_that_is_cancelled_strands_no_other(cancelled):
    doubler = Doubler()
    calls = doubler.submit(1, 1, 2)
    await doubler.began.wait()
    calls.pop(cancelled).cancel()
    doubler.go.set()
    assert await asyncio.gather(*calls, *doubler.submit(3)) == [2, 4, 6]
