"""Background tasks end when the backend stops."""

import asyncio
from functools import partial

import pytest

from backend.infra.background import Background
from backend.infra.cluster.redis_bus import RedisBus
from tests.support.databases import Redis


async def stops(background):
    stopped, _ = await asyncio.wait([asyncio.create_task(background.stop())], timeout=20)
    return bool(stopped)


@pytest.mark.slow
def test_a_stop_ends_a_task_at_any_point_of_its_call_to_redis():
    async def stop_at_each_point(url):
        bus = RedisBus(url)
        send = partial(bus.send, {"other": b"packet"})
        for loop_turns in range(6):
            await send()
            background = Background()
            background.repeat(0, send)
            for _ in range(loop_turns):
                await asyncio.sleep(0)
            assert await stops(background)
        await bus.close()

    with Redis() as redis:
        asyncio.run(stop_at_each_point(redis.url))


def test_a_stop_ends_what_a_task_starts_as_it_ends():
    async def stop():
        background, started = Background(), []

        async def work():
            try:
                await asyncio.Event().wait()
            finally:
                started.append(background.spawn(asyncio.Event().wait()))

        background.spawn(work())
        await asyncio.sleep(0)
        assert await stops(background)
        assert [task.cancelled() for task in started] == [True]

    asyncio.run(stop())
