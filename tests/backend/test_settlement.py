"""Settlement and the lists that it feeds, on each database."""

import asyncio
import random
from collections import Counter
from datetime import timedelta

import pytest
from backend.features.matches.running import owned_epochs, save_inputs
from sqlalchemy import MetaData, Table, delete, insert, select

from backend.features.accounts.tables import users
from backend.features.matches.retention import LOGS_KEPT, UNLISTED_KEPT
from backend.features.matches.service import MatchService
from backend.features.matches.settlement import settle
from backend.features.matches.starting import NewMatch, insert_match
from backend.features.matches.tables import bot_logs, listed_counts, matches
from backend.features.ranking.points import enrol, set_ranked
from backend.features.ranking.service import LadderService
from backend.features.ranking.tables import ratings
from backend.infra.db.database import Database
from backend.infra.db.migrate import migrate
from backend.infra.identity import user_of
from backend.infra.timestamps import now
from backend.live.models import Seat
from backend.live.schemas import Player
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
        return await insert_match(connection, NewMatch(GAMES["snake"], seats, origin), "first")


def result(*places):
    return Result(places, (6, 6), (None, "wall"), steps=5)


async def every_page(fetch):
    items, cursor = [], None
    while True:
        page = await fetch(cursor)
        items += page.items
        if not (cursor := page.next):
            return items


async def by_rating(database):
    """The ladder in that order, once its ranks and its total are checked."""
    standings = await every_page(lambda cursor: LadderService(database).page("snake", 2, cursor, sort="rating"))
    floors = [each.rating - each.uncertainty for each in standings]
    assert floors == sorted(floors, reverse=True)
    assert [each.rank for each in standings] == [floors.index(floor) + 1 for floor in floors]
    assert (await LadderService(database).page("snake", 2, sort="rating")).total == len(standings)
    return standings


async def test_concurrent_settlements_lose_no_points_and_count_no_match_twice(databases):
    chance, expected, endings = random.Random(1), Counter(dict.fromkeys(USERS, 1500)), []
    for _ in range(100):
        a, b = chance.sample(USERS, 2)
        row, drawn = await open_between(databases[0], a, b), chance.random() < 0.2
        expected.update({} if drawn else {a: 5, b: -3})
        endings += [(database, row, result(1, 1 if drawn else 2)) for database in (*databases, databases[0])]
    chance.shuffle(endings)
    await asyncio.gather(*(settle(*ending) for ending in endings))

    standings = await every_page(lambda cursor: LadderService(databases[0]).page("snake", 2, cursor))
    assert {standing.user.id: standing.points for standing in standings} == expected
    assert sum(standing.wins + standing.draws + standing.losses for standing in standings) == 200
    for standing in standings:
        assert standing.rank == 1 + sum(points > standing.points for points in expected.values())
        mine = await every_page(
            lambda cursor, n=standing.user.id: MatchService(databases[1]).page("snake", 7, cursor, n)
        )
        changes = [each.points_change for match in mine for each in match.players if each.user == standing.user]
        assert 1500 + sum(changes) == standing.points

    assert len(await by_rating(databases[1])) == len(USERS)

    listed = await every_page(lambda cursor: MatchService(databases[1]).page("snake", 10, cursor))
    assert len({match.id for match in listed}) == len(listed) == 100
    assert listed == sorted(listed, key=lambda match: match.ended_at, reverse=True)


async def test_equal_points_share_a_rank_across_pages(databases):
    database, _ = databases
    await settle(database, await open_between(database, 4, 2), result(1, 2))
    standings = await every_page(lambda cursor: LadderService(database).page("snake", 2, cursor))
    assert [(each.rank, each.user.id) for each in standings] == [(1, 4), (2, 1), (2, 3), (2, 5), (2, 6), (2, 7), (7, 2)]
    assert (await LadderService(database).page("snake", 2)).total == 7
    for skip in range(9):
        assert (await LadderService(database).page("snake", 3, skip=skip)).items == standings[skip : skip + 3]


async def test_the_rating_follows_skill_where_points_follow_volume(databases):
    database, _ = databases
    for players in [(1, 2), (2, 1)] * 10 + [(3, 1), (3, 2)] * 2 + [(4, 5), (6, 7)]:
        await settle(database, await open_between(database, *players), result(1, 2))
    assert [each.user.id for each in await by_rating(database)] == [3, 2, 1, 4, 6, 5, 7]
    await settle(database, await open_between(database, 1, 2), result(1, 2))
    for _ in range(5):
        for players in (2, 1), (1, 2):
            await settle(database, await open_between(database, *players), result(1, 2))
    assert (await LadderService(database).standing("snake", 3)).rank == 3
    assert (await LadderService(database).standing_if_any("snake", 3, "rating")).rank == 1
    assert await LadderService(database).standing_if_any("gomoku", 3, "rating") is None
    for ranked in False, True:
        async with database.write() as connection:
            await set_ranked(connection, 3, ranked)
        assert len(await by_rating(database)) == 6 + ranked


async def test_an_upgrade_computes_the_ratings_that_the_matches_would_have_given(databases, tmp_path, request):
    database, _ = databases
    chance = random.Random(2)
    rows = [await open_between(database, *chance.sample(range(1, 6), 2)) for _ in range(20)]
    rows += [await open_between(database, 1, 7), await open_between(database, 1, 6, origin="room")]
    async with database.write() as connection:
        await set_ranked(connection, 2, False)
        await set_ranked(connection, 7, False)
        await connection.execute(delete(users).where(users.c.id == 7))
    for row in chance.sample(rows, len(rows)):
        await settle(database, row, result(*chance.choice([(1, 2), (2, 1), (1, 1)])))

    def copy_into_old_tables(old, tables):
        migrate(old, "0006")
        for name, stored in tables.items():
            table = Table(name, MetaData(), autoload_with=old)
            old.execute(insert(table), [{key: row[key] for key in table.c.keys()} for row in stored])  # noqa: SIM118

    def read(connection):
        tables = (
            Table(name, MetaData(), autoload_with=connection) for name in ("users", "ratings", "matches", "seats")
        )
        return {table.name: connection.execute(select(table)).mappings().all() for table in tables}

    url = request.getfixturevalue("postgres").new_database() if database.shared else None
    upgraded = Database(tmp_path / "old", url)
    async with database.read() as connection, upgraded.maintenance() as old:
        await old.run_sync(copy_into_old_tables, await connection.run_sync(read))
    async with upgraded.opened():
        assert await by_rating(upgraded) == await by_rating(database)
        assert len(await by_rating(upgraded)) == 4


async def test_only_who_went_out_of_a_short_queue_match_is_charged_a_dodge(databases):
    database, _ = databases
    short = Result((1, 2), (2, 2), (None, "timeout"), steps=4)
    await settle(database, await open_between(database, 1, 2), "void")
    await settle(database, await open_between(database, 1, 2), result(1, 2))
    await settle(database, await open_between(database, 1, 2, origin="room"), short)
    rows = [await open_between(database, 1, 3) for _ in range(10)]
    await asyncio.gather(*(settle(each, row, short) for row in rows for each in databases))
    async with database.read() as connection:
        charged = await connection.execute(select(ratings.c.user_id, ratings.c.dodges).where(ratings.c.dodges > 0))
        assert charged.all() == [(3, 8)]


async def test_the_count_of_records_stays_exact_as_they_age(databases, monkeypatch):
    database, _ = databases
    archive = MatchService(database)
    for hours in (0, 0, 1, 2):
        await settle(database, await open_between(database, 1, 2), result(1, 2))
        await settle(database, await open_between(database, 1, 2), "void")
        later = now() + timedelta(hours=hours)
        monkeypatch.setattr("backend.features.matches.settlement.now", lambda later=later: later)
        monkeypatch.setattr("backend.features.matches.counting.now", lambda later=later: later)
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
    assert (await LadderService(database).standing("snake", 1)).points == 1500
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
