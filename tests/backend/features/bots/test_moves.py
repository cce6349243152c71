"""A match leaves no process behind on the bot runner."""

import asyncio

import pytest

from backend.features.bots.moves import RunnerMoves
from backend.live.models import house_seat
from botrunner.models import Decision
from games.catalog import GAMES

pytestmark = pytest.mark.anyio


class SlowRunner:
    """A question reaches it only once `reachable` is set."""

    def __init__(self):
        self.held, self.asked, self.reachable = set(), asyncio.Event(), asyncio.Event()

    async def decide(self, questions, affinity, cancellable):
        self.asked.set()
        await self.reachable.wait()
        self.held |= {(affinity, question.key) for question in questions}
        return [Decision(answer="up") for _ in questions]

    async def release(self, keys, affinity):
        self.held -= {(affinity, key) for key in keys}


async def test_starting_afresh_releases_the_old_processes_after_the_question_under_way():
    runner, game = SlowRunner(), GAMES["snake"]
    bots, state = RunnerMoves(runner, game, {0: house_seat(game.name, "easy")}, "live"), game.start(0, 2, {})
    thinking = asyncio.create_task(bots.actions(state, 1, [0]))
    await runner.asked.wait()
    thinking.cancel()
    releasing = asyncio.create_task(bots.restart())
    await asyncio.sleep(0)
    runner.reachable.set()
    await bots.actions(state, 1, [0])
    await releasing
    assert len(runner.held) == 1
    await bots.release()
    assert not runner.held
