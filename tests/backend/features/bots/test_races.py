"""Two backends save bots at the same moment, on each database."""

import asyncio

import pytest
from sqlalchemy import insert

from backend.features.bots import quota
from backend.features.bots.quota import MAX_BOTS
from backend.features.bots.schemas import BotDraft, SaveBase
from backend.features.bots.tables import bots
from backend.infra.timestamps import now
from tests.support.backends import DRAFT, outcomes
from tests.support.players import ALWAYS_UP
from tests.support.storage import race

pytestmark = pytest.mark.anyio
EDITS = [DRAFT.model_copy(update={"title": name, "source": f"{DRAFT.source}# {name}"}) for name in "ab"]


async def test_one_of_two_bots_takes_the_last_place(backends):
    row = {"user_id": 1, "game": "snake", "title": "", "description": "", "version": 0, "created_at": now()}
    async with backends[0].database.write() as connection:
        await connection.execute(insert(bots), [row | {"updated_at": now()}] * (MAX_BOTS - 1))
    results = await race(backends[0].database, "bots", *(each.bots.create(1, "snake", DRAFT) for each in backends))
    assert outcomes(results) == ["Bot", "too_many_bots"]


async def test_simultaneous_saves_each_get_a_version_and_the_later_stays_on_top(backends, clients, monkeypatch):
    bot = await backends[0].bots.create(1, "snake", DRAFT)
    earlier, later = (BotDraft(title=name, language="python", source=f"{ALWAYS_UP}# {name}") for name in "ab")
    compiling, overtaken, compile_now = asyncio.Event(), asyncio.Event(), clients.runner.compile

    async def compile_the_earlier_slowly(program):
        if program.source == earlier.source:
            compiling.set()
            await overtaken.wait()
        return await compile_now(program)

    monkeypatch.setattr(clients.runner, "compile", compile_the_earlier_slowly)
    slow = asyncio.create_task(backends[0].bots.save(1, bot.id, earlier))
    await compiling.wait()
    await backends[1].bots.save(1, bot.id, later)
    overtaken.set()
    stored = await slow
    assert (stored.title, stored.source, stored.version, stored.playing_version) == ("b", later.source, 4, 4)
    assert (await backends[1].bots.version(1, bot.id, 3)).source == earlier.source


def compile_together(clients, monkeypatch):
    """Hold each compilation until both have finished, so that both saves have passed their first check."""
    barrier, compile_now = asyncio.Barrier(2), clients.runner.compile

    async def compile_and_wait(program):
        build = await compile_now(program)
        await barrier.wait()
        return build

    monkeypatch.setattr(clients.runner, "compile", compile_and_wait)


async def test_one_of_two_saves_from_the_same_version_is_stored(backends, clients, monkeypatch):
    bot = await backends[0].bots.create(1, "snake", DRAFT)
    compile_together(clients, monkeypatch)
    saves = (
        each.bots.save(1, bot.id, edit, base=SaveBase(base_version=1))
        for each, edit in zip(backends, EDITS, strict=True)
    )
    results = await asyncio.gather(*saves, return_exceptions=True)
    assert outcomes(results) == ["Bot", "bot_changed"]
    assert await backends[0].bots.get(1, bot.id) in results


async def test_one_of_two_saves_takes_the_last_of_the_quota(backends, clients, monkeypatch):
    created = [await each.bots.create(1, "snake", DRAFT) for each in backends]
    monkeypatch.setattr(quota, "MAX_CODE_BYTES", 3 * len(DRAFT.source))
    compile_together(clients, monkeypatch)
    saves = (each.bots.save(1, bot.id, edit) for each, bot, edit in zip(backends, created, EDITS, strict=True))
    assert outcomes(await asyncio.gather(*saves, return_exceptions=True)) == ["Bot", "code_quota"]


async def test_a_restore_keeps_a_title_that_was_saved_while_it_compiled(backends, clients, monkeypatch):
    bot = await backends[0].bots.create(1, "snake", DRAFT)
    await backends[0].bots.save(1, bot.id, EDITS[0])
    compile_now = clients.runner.compile

    async def rename_and_compile(program):
        await backends[1].bots.save(1, bot.id, EDITS[0].model_copy(update={"title": "newer"}))
        return await compile_now(program)

    monkeypatch.setattr(clients.runner, "compile", rename_and_compile)
    restored = await backends[0].bots.restore(1, bot.id, 1, SaveBase(base_version=2))
    assert (restored.title, restored.source) == ("newer", DRAFT.source)
