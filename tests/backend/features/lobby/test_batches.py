"""Many tickets that are stored, and many matches that are opened, in one transaction, on each database."""

import pytest
from sqlalchemy import select, update

from backend.features.accounts.tables import users
from backend.features.lobby.opening import open_groups
from backend.features.lobby.tables import tickets
from backend.features.lobby.tickets import Group, NewTicket, add_tickets
from backend.features.matches.service import summaries
from backend.features.matches.starting import NewMatch, open_matches
from backend.features.matches.tables import taken_seats
from backend.features.ranking.tables import ratings
from backend.infra.cluster.membership import Membership
from backend.infra.errors import Reason
from backend.infra.timestamps import now
from backend.live.origins import MatchOrigin
from games.catalog import GAMES
from tests.support.matches import USERS, open_between, result, seat_of, settle

pytestmark = pytest.mark.anyio


@pytest.fixture
async def database(databases):
    await Membership(databases[0], "first", False, 5000).join()
    return databases[0]


def ticket(user_id, game="snake"):
    return NewTicket(user_id, 100 + user_id, game, seat_of(user_id))


def group(*user_ids):
    match = NewMatch(GAMES["snake"], [seat_of(user_id) for user_id in user_ids], MatchOrigin.QUEUE)
    return Group({user_id: 100 + user_id for user_id in user_ids}, match)


async def test_each_join_of_a_batch_is_refused_on_its_own(database):
    async with database.write() as connection:
        await open_matches(connection, [group(2, 7).match], "first")
        dodgers = ratings.c.user_id.in_([3, 4]) & (ratings.c.game == "snake")
        await connection.execute(update(ratings).where(dodgers).values(dodges=8, dodged_at=now()))
        new = [ticket(5), ticket(2), ticket(3), ticket(4, "gomoku"), ticket(5, "gomoku")._replace(serial=1)]
        refusals = await add_tickets(connection, new, "first", ladder_limits=True)
        assert [why and why.reason for why in refusals] == [None, Reason.ALREADY_PLAYING, Reason.QUEUE_WAIT, None, None]
        stored = await connection.execute(select(*tickets.c["user_id", "serial", "game"]))
        assert sorted(stored) == [(4, 104, "gomoku"), (5, 1, "gomoku")]


async def test_each_group_of_a_batch_gets_its_own_match_and_its_own_daily_limit(database, monkeypatch):
    monkeypatch.setattr("backend.features.ranking.pair_limit.RATED_PER_PAIR", 2)
    for pair in (6, 5), (5, 6), (2, 1), (2, 5), (5, 2), (6, 1), (1, 6):
        await settle(database, await open_between(database, *pair), result(1, 2))
    async with database.write() as connection:
        await add_tickets(connection, [ticket(user_id) for user_id in USERS], "first", ladder_limits=True)
        await connection.execute(update(users).where(users.c.id == 4).values(banned=True))
        groups = [group(6, 5), group(3, 4), group(2, 1), group(7)._replace(serials={7: 0})]
        at_limit, banned, rated, rejoined = await open_groups(connection, groups, "first", ladder_limits=True)
        assert banned is rejoined is None
        stored = await summaries(connection, [at_limit.id, rated.id])
        assert [[player.user.id for player in each.players] for each in stored] == [[6, 5], [2, 1]]
        assert [each.unrated_reason for each in stored] == ["pair_limit", None]
        taken = await connection.execute(select(taken_seats))
        assert sorted(taken) == [(1, rated.id), (2, rated.id), (5, at_limit.id), (6, at_limit.id)]
        assert sorted(await connection.scalars(select(tickets.c.user_id))) == [3, 4, 7]
