"""The limit on automatic rooms, while another transaction changes the only room that can make way."""

import asyncio

import pytest

from backend.features.rooms.limits import AUTOMATIC_ROOMS_PER_HOST, enforce_limit
from backend.features.rooms.store import add_room, lock_room, put_seat
from backend.infra.errors import Reason, RefusedError
from tests.support.storage import until_waiting

pytestmark = pytest.mark.anyio
HOST, GUEST = 1, 2


async def open_automatic_room(database, guest=None):
    """Return the new room's code, and that of the one that it replaced."""
    async with database.write() as connection:
        code = await add_room(connection, HOST, game="snake", size=2, options={}, automatic=True)
        if guest:
            await put_seat(connection, code, 1, user_id=guest)
        return code, await enforce_limit(connection, HOST, code, automatic=True)


async def open_during_a_change(databases, guest_sits):
    first, second = databases
    for _ in range(AUTOMATIC_ROOMS_PER_HOST - 1):
        await open_automatic_room(first, GUEST)
    unused, _ = await open_automatic_room(first)
    async with second.write() as connection:
        await lock_room(connection, unused)
        if guest_sits:
            await put_seat(connection, unused, 1, user_id=GUEST)
        opening = asyncio.create_task(open_automatic_room(first))
        if second.shared:
            await until_waiting(second, 1)
    return unused, opening


async def test_a_room_that_is_still_unused_after_the_change_makes_way(databases):
    unused, opening = await open_during_a_change(databases, guest_sits=False)
    assert (await opening)[1] == unused


async def test_a_room_in_which_a_guest_has_just_sat_down_stays(databases):
    _, opening = await open_during_a_change(databases, guest_sits=True)
    with pytest.raises(RefusedError) as refusal:
        await opening
    assert refusal.value.reason is Reason.TOO_MANY_AUTOMATIC_ROOMS
