"""Ranks, skill ratings and the count of dodges, on each database."""

import asyncio
import random

import pytest
from sqlalchemy import MetaData, Table, delete, insert, select

from backend.features.accounts.tables import users
from backend.features.ranking.points import set_ranked
from backend.features.ranking.service import LadderService
from backend.features.ranking.tables import ratings
from backend.infra.db.database import Database
from backend.infra.db.migrate import migrate
from backend.live.origins import Origin
from games.interface import Result
from tests.support.matches import by_rating, every_page, open_between, result, settle

pytestmark = pytest.mark.anyio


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
    rng = random.Random(2)
    rows = [await open_between(database, *rng.sample(range(1, 6), 2)) for _ in range(20)]
    rows += [await open_between(database, 1, 7), await open_between(database, 1, 6, origin=Origin.ROOM)]
    async with database.write() as connection:
        await set_ranked(connection, 2, False)
        await set_ranked(connection, 7, False)
        await connection.execute(delete(users).where(users.c.id == 7))
    for row in rng.sample(rows, len(rows)):
        await settle(database, row, result(*rng.choice([(1, 2), (2, 1), (1, 1)])))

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
    await settle(database, await open_between(database, 1, 2, origin=Origin.ROOM), short)
    rows = [await open_between(database, 1, 3) for _ in range(10)]
    await asyncio.gather(*(settle(each, row, short) for row in rows for each in databases))
    async with database.read() as connection:
        charged = await connection.execute(select(ratings.c.user_id, ratings.c.dodges).where(ratings.c.dodges > 0))
        assert charged.all() == [(3, 8)]
