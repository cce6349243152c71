"""Many matches that are settled in one transaction, on each database."""

import asyncio
import random
from contextlib import asynccontextmanager
from dataclasses import replace

import pytest
from sqlalchemy import delete, select, update

from backend.features.accounts.tables import users
from backend.features.matches import settlement
from backend.features.matches.live_store import LiveStore
from backend.features.matches.retention import anonymise_seats
from backend.features.matches.tables import bot_logs, matches, seats
from backend.features.ranking.points import set_ranked, unrank
from backend.features.ranking.service import LadderService
from backend.features.ranking.tables import rating_counts, ratings, skill_counts
from backend.infra.timestamps import now
from backend.live.origins import MatchOrigin
from botrunner.models import BotMove
from games.interface import Result
from tests.support.backends import only_on_postgres
from tests.support.matches import RESULT_LISTENERS, USERS, by_rating, open_between, result
from tests.support.storage import until_waiting

pytestmark = pytest.mark.anyio


def store_of(database):
    """Return a store, and the list to which it adds the ids of each batch of results."""
    batches = []

    async def note(connection, finished):
        batches.append([match.data.id for match in finished])
        return {}

    return LiveStore(database, "first", [note, *RESULT_LISTENERS]), batches


async def settle_all(store, rows):
    return await asyncio.gather(*(store.settle(row, result(1, 2)) for row in rows))


async def points(database):
    return {each.user.id: each.points for each in (await LadderService(database).page("snake", 9)).items}


async def random_ending(database, rng):
    game = rng.choice(["snake", "snake", "gomoku", "flyer", "royale"])
    origin = MatchOrigin.QUEUE if game in ("snake", "gomoku") else MatchOrigin.PRACTICE
    players = rng.sample(USERS, {"flyer": 1, "royale": 3}.get(game, 2))
    row = await open_between(database, *players, origin=origin, game=game)
    places = (1, *(rng.choice([1, 2, 2]) for _ in players[1:]))
    scores, causes = tuple(rng.randrange(9) for _ in players), tuple("out" if place > 1 else None for place in places)
    return row, rng.choice(["void", *(Result(places, scores, causes, steps) for steps in (1, 500, 500, 500))])


async def test_a_batch_stores_what_its_matches_would_one_after_another(databases, monkeypatch):
    database, rng, moment = databases[0], random.Random(2), now()
    for module in "matches.settlement", "ranking.dodges":
        monkeypatch.setattr(f"backend.features.{module}.now", lambda: moment)
    endings = [await random_ending(database, rng) for _ in range(40)]
    endings += [(row, result(2, 1)) for row, _ in endings[:5]]
    stored = []
    for batches in [endings], [[each] for each in endings]:
        async with database.write() as connection:
            await set_ranked(connection, 3, False)
            told = [each for batch in batches for each in await settlement.settle(connection, batch, RESULT_LISTENERS)]
            tables = [select(ratings), select(seats), select(matches)]
            tables += [select(counts).where(counts.c.players != 0) for counts in (rating_counts, skill_counts)]
            stored.append([told, *[sorted(map(repr, await connection.execute(table))) for table in tables]])
            await connection.rollback()
    assert stored[0] == stored[1]
    changed = {match.game for match in told if any(player.points_change for player in match.players)}
    assert changed == {"snake", "gomoku", "flyer", "royale"}


async def test_matches_that_end_together_share_a_transaction_and_each_is_fenced_by_its_epoch(databases):
    store, batches = store_of(databases[0])
    rows = [await open_between(databases[0], 1, 2) for _ in range(3)]
    async with databases[1].write() as connection:
        await connection.execute(update(matches).where(matches.c.id == rows[1].id).values(epoch=1))
    first, taken_over, last = await settle_all(store, rows)
    assert batches == [[rows[0].id, rows[2].id]]
    assert taken_over.status == "running"
    assert [(each.players[0].points, each.players[0].points_change) for each in (first, last)] == [(1500, 5), (1505, 5)]
    assert (await points(databases[1]))[2] == 1494


async def test_a_match_that_cannot_be_stored_voids_no_other(databases):
    store, _ = store_of(databases[0])
    rows = [await open_between(databases[0], 1, other) for other in (2, 3, 4)]
    rows[1] = replace(rows[1], inputs=[[object()]])
    told = await settle_all(store, rows)
    assert [each and each.status for each in told] == ["finished", None, "finished"]
    assert (await store.summaries([rows[1].id]))[0].status == "void"
    assert await points(databases[1]) == dict.fromkeys(USERS, 1500) | {1: 1510, 2: 1497, 4: 1497}


@pytest.mark.parametrize("committed", [True, False])
async def test_a_batch_whose_commit_seems_to_fail_is_stored_once(databases, monkeypatch, committed):
    database, write = databases[0], databases[0].write
    rows, failures = [await open_between(database, 1, 2) for _ in range(3)], [ConnectionError()]

    @asynccontextmanager
    async def write_and_lose_the_connection():
        async with write() as connection:
            yield connection
            if failures and not committed:
                raise failures.pop()
        if failures:
            raise failures.pop()

    monkeypatch.setattr(database, "write", write_and_lose_the_connection)
    monkeypatch.setattr("backend.features.matches.live_store._RETRY_SECONDS", 0)
    told = await settle_all(store_of(database)[0], rows)
    assert not failures
    assert sorted(each.players[0].points for each in told) == [1500, 1505, 1510]
    assert await points(databases[1]) == dict.fromkeys(USERS, 1500) | {1: 1515, 2: 1491}


@only_on_postgres
async def test_a_locked_row_holds_up_only_its_own_match(databases):
    database, other = databases
    store, _ = store_of(database)
    rows = [await open_between(database, *pair) for pair in ((1, 2), (3, 4), (5, 6))]
    async with other.write() as holder:
        await holder.execute(select(ratings).where(ratings.c.user_id == 1).with_for_update())
        held, same_batch = (asyncio.create_task(store.settle(row, result(1, 2))) for row in rows[:2])
        await until_waiting(other, 1)
        assert (await store.settle(rows[2], result(1, 2))).status == (await same_batch).status == "finished"
        assert not held.done()
    assert (await held).status == "finished"


@only_on_postgres
async def test_batches_on_two_backends_never_deadlock_with_each_other_or_a_ban_or_a_save(databases):
    rng, store = random.Random(3), LiveStore(databases[1], "first", [])

    async def settle_batch(database, endings):  # Without the batcher, whose second try would hide a deadlock.
        async with database.write() as connection:
            await settlement.settle(connection, endings, RESULT_LISTENERS)

    async def ban_and_unban(user_id):
        for ranked in False, True:
            async with databases[1].write() as connection:
                await connection.execute(update(users).where(users.c.id == user_id).values(banned=not ranked))
                await set_ranked(connection, user_id, ranked)

    for _ in range(4):
        endings = [await random_ending(databases[0], rng) for _ in range(12)]
        for row, _ in endings:
            row.inputs.append([0] * len(row.seats))
        await asyncio.gather(
            *(settle_batch(database, rng.sample(endings, 6)) for database in databases * 2),
            *map(ban_and_unban, rng.sample(USERS, 2)),
            store.save_inputs([row for row, _ in reversed(endings)]),
        )
    assert await by_rating(databases[0])


async def test_an_account_that_is_deleted_beside_a_batch_leaves_the_ladder_right(databases):
    async def delete_account(connection):
        await connection.execute(select(users).where(users.c.id == 1).with_for_update())
        await anonymise_seats(connection, 1)
        await unrank(connection, 1)
        await connection.execute(delete(users).where(users.c.id == 1))

    store, _ = store_of(databases[0])
    rows = [await open_between(databases[0], other, 1) for other in (2, 3, 4, 5)]
    for row in rows:
        for seat in row.seats:
            seat.log.append(BotMove(step=1))
    await asyncio.gather(settle_all(store, rows[:2]), databases[1].write_deletion(delete_account))
    await settle_all(store, rows[2:])
    assert await points(databases[1]) == {2: 1505, 3: 1505, 4: 1505, 5: 1505, 6: 1500, 7: 1500}
    assert len(await by_rating(databases[1])) == 4
    async with databases[0].read() as connection:
        assert sorted(await connection.scalars(select(bot_logs.c.user_id))) == [2, 3, 4, 5]
