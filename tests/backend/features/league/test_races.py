"""Two backends change the league at the same moment, on each database."""

import asyncio

import pytest
from sqlalchemy import delete, insert, select, update

from backend.features.admin.users import set_banned
from backend.features.bots.schemas import BotDraft
from backend.features.league.schemas import NewDuel
from backend.features.league.service import MAX_ENTRIES
from backend.features.league.tables import bot_ratings, entries
from backend.infra.scheduling.tables import jobs
from tests.support.backends import DRAFT, outcomes
from tests.support.storage import race

pytestmark = pytest.mark.anyio
CRASHING = BotDraft(title="上", language="python", source="def move(state):\n    raise ValueError\n")


@pytest.fixture
async def easy(backends):
    """The league entry of the easy house bot. The others are removed, since they think for long."""
    await backends[0].league.add_house_bots()
    async with backends[0].database.write() as connection:
        await connection.execute(delete(entries).where((entries.c.house != "easy") | (entries.c.game != "snake")))
        return await connection.scalar(select(entries.c.id))


async def test_house_bots_are_seated_once_and_one_of_two_entries_takes_the_last_place(backends):
    seated = await race(backends[0].database, "league_entries", *(each.league.add_house_bots() for each in backends))
    assert (seated, sorted(await backends[0].column(select(entries.c.house).where(entries.c.game == "snake")))) == (
        [None, None],
        ["champion", "easy", "hard", "medium"],
    )
    ids = [(await backends[0].bots.create(1, "snake", DRAFT)).id for _ in range(MAX_ENTRIES + 1)]
    for bot_id in ids[2:]:
        await backends[0].league.enter(1, bot_id)
    entering = (each.league.enter(1, bot_id) for each, bot_id in zip(backends, ids, strict=False))
    assert outcomes(await race(backends[0].database, "league_entries", *entering)) == ["Entry", "league_full"]


async def test_one_duel_starts_and_each_of_its_games_counts_once(backends, easy):
    bot, request = await backends[0].bots.create(1, "snake", CRASHING), NewDuel(opponent=easy, games=3)
    started = await race(backends[0].database, "duels", *(each.duels.start(1, bot.id, request) for each in backends))
    assert outcomes(started) == ["Duel", "duel_running"]
    while (duel := (await backends[0].duels.of_bot(1, bot.id))[0]).status == "running":
        await asyncio.gather(*(each.play_jobs() for each in backends))
    assert (duel.status, duel.score.points, duel.score.wins, len(duel.losses)) == ("finished", [0] * 3, [0, 3], 3)


async def test_overlapping_rounds_lose_no_game_and_a_new_version_is_placed_afresh(backends, easy):
    bot = await backends[0].bots.create(1, "snake", CRASHING)
    entry = await backends[0].league.enter(1, bot.id)
    queueing = (each.rounds.queue_newcomers() for each in backends)
    assert await race(backends[0].database, "jobs", *queueing) == [None, None]
    assert await backends[0].column(select(jobs.c.subject)) == [entry.id]
    await backends[1].rounds.queue_regular_round()  # The house bot's, against the same entry.
    await backends[0].play_jobs()
    assert await backends[0].column(select(entries.c.games)) == [4, 4]
    assert len(await backends[1].league.games_of(entry.id)) == 4

    assert await backends[0].column(select(jobs.c.subject)) == [entry.id]

    await backends[0].bots.save(1, bot.id, DRAFT)
    await asyncio.gather(*(each.league.sync_with_bots() for each in backends))
    assert await backends[0].column(select(jobs.c.subject)) == []  # The old version's round holds nothing up.
    renewed = await backends[0].league.entry(entry.id)
    assert (renewed.version, renewed.uncertainty, renewed.rank) == (2, entry.uncertainty, 2)
    await set_banned(backends[0].database, "me", True)
    async with backends[0].database.write() as connection:
        await connection.execute(update(entries).where(entries.c.id == easy).values(floor=-1000))
    assert [(each.id, each.rank) for each in (await backends[1].league.page("snake", 9, None)).items] == [(easy, 1)]


async def test_a_bad_league_rating_is_not_shed_by_leaving_saving_or_copying(backends, easy):
    bot_service, league = backends[0].bots, backends[0].league
    bot = await bot_service.create(1, "snake", CRASHING)
    fresh = await league.enter(1, bot.id)
    await backends[0].rounds.queue_newcomers()
    await backends[0].play_jobs()
    (beaten,) = await league.owned_by(1)
    assert beaten.rating < fresh.rating == 1000

    await league.withdraw(1, bot.id)
    back = await backends[1].league.enter(1, bot.id)
    assert back == beaten.model_copy(update={"id": back.id})
    await league.withdraw(1, bot.id)
    await bot_service.save(1, bot.id, DRAFT)
    saved = await league.enter(1, bot.id)
    assert (saved.version, saved.rating, saved.uncertainty, saved.games) == (2, beaten.rating, fresh.uncertainty, 2)

    async def rating_of_new(draft):
        return (await league.enter(1, (await bot_service.create(1, "snake", draft)).id)).rating

    await bot_service.remove(1, bot.id)
    assert await rating_of_new(DRAFT) == beaten.rating
    async with backends[0].database.write() as connection:  # The owner now has a strong bot too.
        row = (await connection.execute(select(bot_ratings))).mappings().one()
        await connection.execute(insert(bot_ratings), {**row, "bot_id": 99, "source_hash": "", "mu": 40})
    assert (await rating_of_new(DRAFT), await rating_of_new(CRASHING)) == (1000, beaten.rating)
