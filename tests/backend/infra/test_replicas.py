"""The backend's calls to two real replicas of a service."""

import asyncio
import signal
from contextlib import ExitStack
from functools import partial
from types import SimpleNamespace

import pytest

from backend.infra.clients.matching import MatchingClient
from backend.infra.clients.runner import RunnerClient
from backend.infra.clients.runner_files import FileGoneError
from backend.infra.clients.service_client import ServiceDownError
from backend.infra.settings import Settings
from botproject.project import content_hash
from botrunner.models import House, Program, Question, Series
from tests.support.processes import Process
from tests.support.server import KOB, QUICK, free_port, wait_for

pytestmark = pytest.mark.slow
CLIENTS = {"matching": MatchingClient, "botrunner": partial(RunnerClient, read_file=None)}
TOKEN = "a-token-for-these-tests"
COUNTER = Program(language="python", source="n = 0\ndef move(state):\n    global n\n    n += 1\n    return n\n")
EASY = House(game="snake", name="easy")
SERIES = Series(game="snake", bots=(EASY, EASY), seed=1, stop=2)


@pytest.fixture
def start(tmp_path):
    """A function that starts two replicas of a service, and returns a client of them and their processes."""

    def two(name, **arguments):
        prefix, replicas = f"KOB_{name.upper()}_", []
        for port in (free_port(), free_port()):
            process = Process([*KOB, "service", name], QUICK | {f"{prefix}PORT": str(port), f"{prefix}TOKEN": TOKEN})
            replicas.append(SimpleNamespace(process=stack.enter_context(process), url=f"http://127.0.0.1:{port}"))
        wait_for(lambda: all(each.process.answers(each.url) for each in replicas))
        settings = {}
        for each in ("matching", "botrunner", "sensitiveword"):
            settings |= {f"{each}_url": f"http://127.0.0.1:{free_port()}", f"{each}_token": TOKEN}
        settings[f"{name}_url"] = ", ".join(each.url for each in replicas)
        return CLIENTS[name](Settings(data_dir=tmp_path, **settings), **arguments), [
            each.process.popen for each in replicas
        ]

    with ExitStack() as stack:
        yield two


class Match:
    """A match whose bot answers with the number of moves that it remembers."""

    def __init__(self, client, name):
        self._client, self.name, self._step = client, name, 0

    async def move(self):
        """Return the bot's answer, or None if the call fails.

        It always sends the bot, so that no runner's 409 can reveal a change of runner.
        """
        self._step += 1
        question = Question(key=self.name, game="snake", bot=COUNTER, state={"step": self._step}, time_ms=1000)
        try:
            (decision,) = await self._client.decide([question], self.name)
        except ServiceDownError:
            return None
        assert decision.fault is None, decision
        return decision.answer


def run(scenario, client):
    with asyncio.Runner() as loop:
        try:
            loop.run(scenario())
        finally:
            loop.run(client.replicas.close())


async def played(client, replica):
    """Return the games of a series on that replica, or None if the call fails."""
    try:
        return [game.index async for game in client.series(replica.url, SERIES)]
    except ServiceDownError:
        return None


def test_calls_pass_over_a_dead_replica_and_fail_only_without_any(start):
    client, processes = start("matching")

    async def scenario():
        processes[0].kill()
        processes[0].wait()
        assert await asyncio.gather(*(client.groups([]) for _ in range(30))) == [[]] * 30
        assert await client.replicas.ready()
        processes[1].kill()
        processes[1].wait()
        with pytest.raises(ServiceDownError):
            await client.groups([])
        assert not await client.replicas.ready()
        assert client.replicas.failures

    run(scenario, client)


def test_each_runner_is_sent_a_file_once_however_many_ask_and_a_deleted_file_is_a_crash(start):
    book, reads = b"7" * 2**20, []
    source = "def move(state):\n    return len(open('book').read())\n"
    kept, deleted = (
        Program(language="python", source=source, files={"book": content_hash(each)}) for each in (book, b"")
    )

    async def read_file(sha256):
        if sha256 != content_hash(book):
            raise FileGoneError(sha256)
        reads.append(sha256)
        yield book

    client, _ = start("botrunner", read_file=read_file)

    async def play(replica, bot):
        return [
            game.index async for game in client.series(replica.url, SERIES.model_copy(update={"bots": (bot, EASY)}))
        ]

    async def scenario():
        compiles = (client.compile(kept) for _ in range(12))
        results = await asyncio.gather(*(play(each, kept) for each in client.replicas.all), *compiles)
        assert (results[:2], all(build.ok for build in results[2:]), len(reads)) == ([[0, 1]] * 2, True, 2)
        seats = {"a": deleted, "b": kept}
        questions = [Question(key=key, game="snake", bot=bot, state={}, time_ms=5000) for key, bot in seats.items()]
        decisions = await client.decide(questions, "match")
        assert [(each.fault, each.answer) for each in decisions] == [("crash", None), (None, len(book))]
        with pytest.raises(FileGoneError):
            await play(client.replicas.all[0], deleted)
        assert client.replicas.failures == 0

    run(scenario, client)


def test_a_match_stays_on_its_runner_and_is_told_once_when_it_moves(start):
    client, (first, second) = start("botrunner")

    async def moves(matches):
        return await asyncio.gather(*(match.move() for match in matches))

    async def scenario():
        assert (await client.compile(COUNTER)).ok  # On one of them, yet it plays on both.
        # With 24, the chance that all land on one runner is one in eight million.
        matches = [Match(client, f"match {number}") for number in range(24)]
        assert [await moves(matches), await moves(matches)] == [[1] * 24, [2] * 24]

        first.send_signal(signal.SIGSTOP)
        answers, *series = await asyncio.gather(moves(matches), *(played(client, each) for each in client.replicas.all))
        assert set(answers) == {3, None}
        assert series == [None, [0, 1]]
        assert await client.replicas.ready()
        remembered = [4 if answer else 1 for answer in answers]
        assert await moves(matches) == remembered

        # Once the first takes matches again, those that left it still do not go back.
        first.send_signal(signal.SIGCONT)
        while not client.replicas.all[0].up:  # noqa: ASYNC110
            await asyncio.sleep(0.05)
        assert await moves(matches) == [count + 1 for count in remembered]

        # A release reaches every runner that a match was on, so the first has forgotten them too.
        for match in matches:
            await client.release([match.name], match.name)
        second.kill()
        second.wait()
        assert [await match.move() or await match.move() for match in matches] == [1] * 24

    run(scenario, client)
