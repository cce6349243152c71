"""The events that reach every backend through the database."""

import asyncio

import pytest
from sqlalchemy import select

from backend.features.admin.events import LaddersEdited, NoticesEdited
from backend.infra.cluster.events import publish
from backend.infra.cluster.tables import events
from tests.support.backends import only_on_postgres
from tests.support.storage import until_waiting

pytestmark = pytest.mark.anyio


@only_on_postgres
async def test_no_event_is_seen_before_one_with_a_lower_id(backends):
    async def publish_the_second():
        async with backends[1].database.write() as connection:
            await publish(connection, LaddersEdited())

    async with backends[0].database.write() as connection:
        await publish(connection, NoticesEdited())
        second = asyncio.create_task(publish_the_second())
        await until_waiting(backends[0].database, 1)
        assert await backends[0].column(select(events.c.kind)) == []
    await second
    assert await backends[0].column(select(events.c.kind).order_by(events.c.id)) == ["notices", "ladders"]
