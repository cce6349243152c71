"""Settlement and the lists that it feeds, on each database."""

import asyncio
import random
from collections import Counter
from datetime import timedelta

import pytest
from sqlalchemy import insert, select

from backend.accounts.models import user_of
from backend.accounts.tables import users
from backend.database import now
from backend.play.seat import Seat
from backend.play.settlement import settle
from backend.play.store import Fixture, insert_match, owned_epochs, save_inputs
from backend.play.trimming import LOGS_KEPT, UNLISTED_KEPT
from backend.ranking.ladder import Ladder
from backend.ranking.points import enrol
from backend.records.archive import Archive
from backend.records.models import Player
from backend.records.tables import bot_logs, listed_counts, matches
from botrunner.models import BotMove
from games.catalog import GAMES
from games.interface import Result
from tests.support.storage import two_backends

pytestmark = pytest.mark.anyio
USERS = range(1, 8)


@pytest.fixture
async def databases(tmp_path, database_url):
    async with two_backends(tmp_path, database_url) as (first, second):
        async with first.write() as connection:
            for n in USERS:
                await connection.execute(
                    insert(users).values(name=str(n), name_key=str(n), password_hash="", created_at=now())
                )
                await enrol(connection, n)
        yield first, second


async def open_between(database, *user_ids, origin="queue"):
    seats = [Seat(Player(user=user_of(n, str(n)), house=None, bot=None, points=1500)) for n in user_ids]
    async with database.write() as connection:  # Without taking their seats, so that a user may be in many at once.
        return await insert_match(connection, Fixture(GAMES["snake"], seats, origin), "first")


def result(*places):
    return Result(places, (6, 6), (None, "wall"), steps=5)


async def every_page(fetch):
    items, cursor = [], None
    while True:
        page = await fetch(cursor)
        items += page.items
        if not (cursor := page.next):
            return items


async def test_concurrent_settlements_lose_no_points_and_count_no_match_twice(databases):
    chance, expected, endings = random.Random(1), Counter(dict.fromkeys(USERS, 1500)), []
    for _ in range(100):
        a, b = chance.sample(USERS, 2)
        row, drawn = await open_between(databases[0], a, b), chance.random() < 0.2
        expected.update({} if drawn else {a: 5, b: -3})
        endings += [(database, row, result(1, 1 if drawn else 2)) for database in (*databases, databases[0])]
    chance.shuffle(endings)
    await asyncio.gather(*(settle(*ending) for ending in endings))

    standings = await every_page(lambda cursor: Ladder(databases[0]).page("snake", 2, cursor))
    assert {standing.user.id: standing.points for standing in standings} == expected
    assert sum(standing.wins + standing.draws + standing.losses for standing in standings) == 200
    for standing in standings:
        assert standing.rank == 1 + sum(points > standing.points for points in expected.values())
        mine = await every_page(lambda cursor, n=standing.user.id: Archive(databases[1]).page("snake", 7, cursor, n))
        changes = [each.points_change for match in mine for each in match.players if each.user == standing.user]
        assert 1500 + sum(changes) == standing.points

    listed = await every_page(lambda cursor: Archive(databases[1]).page("snake", 10, cursor))
    assert len({match.id for match in listed}) == len(listed) == 100
    assert listed == sorted(listed, key=lambda match: match.ended_at, reverse=True)


async def test_equal_points_share_a_rank_across_pages(databases):
    database, _ = databases
    await settle(database, await open_between(database, 4, 2), result(1, 2))
    standings = await every_page(lambda cursor: Ladder(database).page("snake", 2, cursor))
    assert [(each.rank, each.user.id) for each in standings] == [(1, 4), (2, 1), (2, 3), (2, 5), (2, 6), (2, 7), (7, 2)]
    assert (await Ladder(database).page("snake", 2)).total == 7
    for skip in range(9):
        assert (await Ladder(database).page("snake", 3, skip=skip)).items == standings[skip : skip + 3]


async def test_the_count_of_records_stays_exact_as_they_age(databases, monkeypatch):
    database, _ = databases
    archive = Archive(database)
    for hours in (0, 0, 1, 2):
        await settle(database, await open_between(database, 1, 2), result(1, 2))
        await settle(database, await open_between(database, 1, 2), "void")
        later = now() + timedelta(hours=hours)
        monkeypatch.setattr("backend.play.settlement.now", lambda later=later: later)
        monkeypatch.setattr("backend.records.counting.now", lambda later=later: later)
        assert await archive.count("snake") == len((await archive.page("snake", 9)).items)
    async with database.read() as connection:
        assert await connection.scalar(select(listed_counts.c.matches)) == 4


async def test_an_ended_match_takes_no_other_result_and_no_late_inputs(databases):
    database, _ = databases
    row = await open_between(database, 1, 2)
    row.inputs.append([0, 2])
    await save_inputs(database, [row])
    assert await owned_epochs(database, "first") == {row.id: 0}
    await settle(database, row, "void")
    row.inputs.append([0, 2])
    await save_inputs(database, [row])
    async with database.read() as connection:
        assert await connection.scalar(select(matches.c.inputs)) == [[0, 2]]
    assert (await settle(database, row, result(1, 2))).status == "void"
    assert (await Ladder(database).standing("snake", 1)).points == 1500
    assert await owned_epochs(database, "first") == {}


async def test_only_a_users_newest_logs_and_test_runs_are_kept(databases):
    database, _ = databases

    async def play(origin, *user_ids):
        row = await open_between(database, *user_ids, origin=origin)
        for seat in row.seats:
            seat.log.append(BotMove(step=1))
        return (await settle(database, row, result(1, 2))).id

    rated = await play("queue", 1, 2)
    tests = [await play("test", 1, 1) for _ in range(UNLISTED_KEPT + 1)]
    later = [await play("queue", 1, 3) for _ in range(LOGS_KEPT - UNLISTED_KEPT)]
    async with database.read() as connection:
        assert list(await connection.scalars(select(matches.c.id).order_by("id"))) == [rated, *tests[1:], *later]
        logs = (await connection.execute(select(bot_logs.c.user_id, bot_logs.c.match_id))).all()
    assert {match for user, match in logs if user == 1} == {*tests[1:], *later}
    assert (2, rated) in logs
