"""Storing the end of a match, and the lists that it feeds, on each database."""

import asyncio
import random
from collections import Counter
from dataclasses import replace
from datetime import timedelta

import pytest
from sqlalchemy import select

from backend.features.matches.live_store import LiveStore
from backend.features.matches.service import MatchService
from backend.features.matches.tables import listed_counts, matches, saved_inputs
from backend.features.ranking.service import LadderService
from backend.infra.timestamps import now
from tests.support.matches import RESULT_LISTENERS, USERS, by_rating, every_page, open_between, result, settle

pytestmark = pytest.mark.anyio


async def test_concurrent_settlements_lose_no_points_and_count_no_match_twice(databases):
    rng, expected, endings = random.Random(1), Counter(dict.fromkeys(USERS, 1500)), []
    for _ in range(100):
        a, b = rng.sample(USERS, 2)
        row, drawn = await open_between(databases[0], a, b), rng.random() < 0.2
        expected.update({} if drawn else {a: 5, b: -3})
        endings += [(database, row, result(1, 1 if drawn else 2)) for database in (*databases, databases[0])]
    rng.shuffle(endings)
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


async def test_the_count_of_records_stays_exact_as_they_age(databases, monkeypatch):
    database, _ = databases
    match_service = MatchService(database)
    for hours in (0, 0, 1, 2):
        await settle(database, await open_between(database, 1, 2), result(1, 2))
        await settle(database, await open_between(database, 1, 2), "void")
        later = now() + timedelta(hours=hours)
        monkeypatch.setattr("backend.features.matches.settlement.now", lambda later=later: later)
        monkeypatch.setattr("backend.features.matches.counting.now", lambda later=later: later)
        assert await match_service.count("snake") == len((await match_service.page("snake", 9)).items)
    async with database.read() as connection:
        assert await connection.scalar(select(listed_counts.c.matches)) == 4


async def test_a_save_adds_only_new_steps_and_only_for_the_owner(databases):
    database, _ = databases
    store, row = LiveStore(database, "first", RESULT_LISTENERS), await open_between(database, 1, 2)
    row.inputs += [[0, 2], [1, 3]]
    await store.save_inputs([row])
    for step in [2, None], [3, 1]:
        row.inputs.append(step)
        row.seats[1].steps_away += 1
        row.saved_steps = 2  # As after a commit whose answer was lost.
        await store.save_inputs([row])
    await store.save_inputs([replace(row, epoch=1, inputs=[*row.inputs, [0, 0]])])
    loaded = replace(row, inputs=[], saved_steps=0, seats=[replace(seat, steps_away=0) for seat in row.seats])
    await store.load_progress(loaded)
    assert loaded == row
    async with database.read() as connection:
        assert sorted(map(len, await connection.scalars(select(saved_inputs.c.inputs)))) == [1, 2, 2]


async def test_an_ended_match_takes_no_other_result_and_no_late_inputs(databases):
    database, _ = databases
    store, row = LiveStore(database, "first", RESULT_LISTENERS), await open_between(database, 1, 2)
    row.inputs.append([0, 2])
    await store.save_inputs([row])
    assert await store.owned_epochs() == {row.id: 0}
    await settle(database, row, "void")
    row.inputs.append([0, 2])
    await store.save_inputs([row])
    async with database.read() as connection:
        assert await connection.scalar(select(matches.c.inputs)) == [[0, 2]]
        assert await connection.scalar(select(saved_inputs)) is None
    assert (await settle(database, row, result(1, 2))).status == "void"
    assert (await LadderService(database).standing("snake", 1)).points == 1500
    assert await store.owned_epochs() == {}
