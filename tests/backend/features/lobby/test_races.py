"""One backend opens a match while another changes its bot or its account."""

import asyncio

import pytest
from sqlalchemy import delete, update

from backend.features.accounts.tables import users
from backend.features.bots.tables import bots
from backend.features.lobby.tickets import Group, NewTicket, add_tickets, redeem
from backend.features.matches.starting import NewMatch
from backend.infra.cluster.membership import Membership
from backend.live.models import Seat
from backend.live.origins import MatchOrigin
from backend.live.schemas import Player, SeatedBot
from games.catalog import GAMES
from tests.support.backends import DRAFT, only_on_postgres
from tests.support.storage import until_waiting

pytestmark = pytest.mark.anyio


@only_on_postgres
@pytest.mark.parametrize(
    "change", [delete(bots), update(bots).values(playing_version=2), update(users).values(banned=True)]
)
async def test_no_match_opens_with_a_bot_or_account_that_changes_at_that_very_moment(backends, change):
    database, bot = backends[0].database, await backends[0].bots.create(1, "snake", DRAFT)
    player = Player(user=(await backends[0].log_in()).user, house=None, bot=SeatedBot(title="", version=1), points=1500)
    seat = Seat(player, bot_id=bot.id)
    await Membership(database, "first", False, 5000).join()
    async with database.write() as connection:
        await add_tickets(connection, [NewTicket(1, 7, "snake", seat)], "first", ladder_limits=True)

    async def open_match():
        async with database.write() as connection:
            return await redeem(connection, [Group({1: 7}, NewMatch(GAMES["snake"], [seat], MatchOrigin.QUEUE))])

    async with backends[1].database.write() as connection:
        await connection.execute(change)
        opening = asyncio.create_task(open_match())
        await until_waiting(database, 1)
    assert await opening == []
