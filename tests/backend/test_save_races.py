"""Two backends save at the same moment, on each database."""

import asyncio

import pytest

from backend.features.bots.schemas import SaveBase
from backend.features.storage import usage
from tests.backend.test_races import DRAFT, both, outcomes, services  # noqa: F401

# ruff: noqa: F811
pytestmark = pytest.mark.anyio
EDITS = [DRAFT.model_copy(update={"title": name, "source": f"{DRAFT.source}# {name}"}) for name in "ab"]


def compile_together(services, monkeypatch):
    """So that both saves have passed their first check."""
    barrier, compile_now = asyncio.Barrier(2), services.compile

    async def compile_and_wait(program):
        build = await compile_now(program)
        await barrier.wait()
        return build

    monkeypatch.setattr(services, "compile", compile_and_wait)


async def test_one_of_two_saves_from_the_same_version_is_stored(both, services, monkeypatch):
    bot = await both[0].library.create(1, "snake", DRAFT)
    compile_together(services, monkeypatch)
    saves = (
        each.library.save(1, bot.id, edit, base=SaveBase(base_version=1))
        for each, edit in zip(both, EDITS, strict=True)
    )
    results = await asyncio.gather(*saves, return_exceptions=True)
    assert outcomes(results) == ["Bot", "bot_changed"]
    assert await both[0].library.get(1, bot.id) in results


async def test_one_of_two_saves_takes_the_last_of_the_quota(both, services, monkeypatch):
    bots = [await each.library.create(1, "snake", DRAFT) for each in both]
    monkeypatch.setattr(usage, "MAX_CODE_BYTES", 4 * len(DRAFT.source))
    compile_together(services, monkeypatch)
    saves = (each.library.save(1, bot.id, EDITS[0]) for each, bot in zip(both, bots, strict=True))
    assert outcomes(await asyncio.gather(*saves, return_exceptions=True)) == ["Bot", "code_quota"]


async def test_a_restore_keeps_a_title_that_was_saved_while_it_compiled(both, services, monkeypatch):
    bot = await both[0].library.create(1, "snake", DRAFT)
    await both[0].library.save(1, bot.id, EDITS[0])
    compile_now = services.compile

    async def rename_and_compile(program):
        await both[1].library.save(1, bot.id, EDITS[0].model_copy(update={"title": "newer"}))
        return await compile_now(program)

    monkeypatch.setattr(services, "compile", rename_and_compile)
    restored = await both[0].library.restore(1, bot.id, 1, SaveBase(base_version=2))
    assert (restored.title, restored.source) == ("newer", DRAFT.source)
