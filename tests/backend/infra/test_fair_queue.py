"""The queue for work that someone is waiting for."""

import asyncio

import pytest

from backend.infra.errors import Reason, RefusedError
from backend.infra.scheduling.fair_queue import MAX_WAITING, FairQueue

pytestmark = pytest.mark.anyio


class Work:
    """Pieces of work that each hold their turn until `finish_one` is called."""

    def __init__(self, slots):
        self.queue, self.started, self._done = FairQueue("trial", lambda: slots), [], asyncio.Semaphore(0)

    async def add(self, *owners):
        async def work(owner):
            async with self.queue.turn(owner):
                self.started.append(owner)
                await self._done.acquire()

        tasks = [asyncio.create_task(work(owner)) for owner in owners]
        await self._settle()
        return tasks

    async def finish_one(self):
        self._done.release()
        await self._settle()

    async def _settle(self):
        for _ in range(5):
            await asyncio.sleep(0)


async def test_others_go_ahead_of_an_owner_who_queued_much_first():
    work = Work(1)
    tasks = await work.add(*"aaaabc")
    assert [work.queue.place_of(owner).place for owner in "bca"] == [1, 2, 3]
    for _ in tasks:
        await work.finish_one()
    assert "".join(work.started) == "abcaaa"
    assert work.queue.place_of("a") is None


async def test_an_owner_holds_one_slot_and_leaves_the_rest_to_others():
    work = Work(2)
    tasks = await work.add(*"aabc")
    assert work.started == ["a", "b"]
    for task in tasks:
        task.cancel()


async def test_cancelled_work_never_starts_and_frees_its_slot():
    work = Work(1)
    running, waiting, last = await work.add(*"abc")
    waiting.cancel()
    running.cancel()
    await work.finish_one()
    await last
    assert work.started == ["a", "c"]


async def test_work_that_is_cancelled_as_it_gets_its_turn_passes_the_turn_on():
    work = Work(1)
    async with work.queue.turn("a"):
        granted, last = await work.add(*"bc")
    granted.cancel()
    await work.finish_one()
    await last
    assert work.started == ["c"]


async def test_too_long_a_line_is_refused_for_its_owner_alone():
    work = Work(1)
    *tasks, refused, other = await work.add(*"a" * (MAX_WAITING + 2), "b")
    with pytest.raises(RefusedError) as refusal:
        await refused
    assert refusal.value.reason is Reason.QUEUE_FULL
    assert work.queue.place_of("b").place == 1
    for task in (*tasks, other):
        task.cancel()
