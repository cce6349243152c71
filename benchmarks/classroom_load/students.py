"""Students who save, test-run and duel their bots through the real API."""

import asyncio
import time
from collections import Counter, defaultdict
from dataclasses import dataclass, field
from importlib.resources import files
from typing import Any, Literal

import orjson
from websockets.asyncio.client import connect

from benchmarks.load.driver import InvalidRunError
from benchmarks.load.users import User, call

LANGUAGES = {"python": "bot.py", "javascript": "bot.js", "cpp": "bot.cpp", "java": "Bot.java"}
Habit = Literal["quick", "thinks a little", "uses its second", "sleeps"]
_DELAYS: dict[Habit, str] = {
    "thinks a little": "until = time.process_time() + 0.001\n    while time.process_time() < until: pass",
    "uses its second": "until = time.process_time() + 0.95\n    while time.process_time() < until: pass",
    "sleeps": "time.sleep(1.8)",
}
_DELAYED_MOVE = "\nimport time\nplain_move = move\ndef move(state):\n    {}\n    return plain_move(state)\n"


@dataclass
class ClassStats:
    """What the students have had done, and how long they waited for it."""

    save_seconds: dict[str, list[float]] = field(default_factory=lambda: defaultdict(list))
    start_seconds: list[float] = field(default_factory=list)
    """From asking for a test run to its first message."""
    test_runs: Counter[str] = field(default_factory=Counter)
    duels: Counter[str] = field(default_factory=Counter)
    duel_games: int = 0
    faults: int = 0
    """Games that a bot lost by a fault. None of these bots should have one."""


class Student:
    def __init__(self, user: User, language: str, habit: Habit, stats: ClassStats) -> None:
        self.user, self._language, self._stats = user, language, stats
        self._source = files("games.snake").joinpath("templates", LANGUAGES[language]).read_text("utf-8")
        if habit != "quick":
            self._source += _DELAYED_MOVE.format(_DELAYS[habit])
        self._saves = self._bot_id = self._easy_entry = 0

    async def save(self) -> None:
        """Save a source that no cache has seen."""
        self._saves += 1
        comment = f"\n{'#' if self._language == 'python' else '//'} {self.user.name} {self._saves}\n"
        draft = {"title": "homework", "language": self._language, "source": self._source + comment}
        began = time.perf_counter()
        method, path = ("PUT", f"/bots/{self._bot_id}") if self._bot_id else ("POST", "/bots")
        bot = await call(method, self.user, path, draft)
        self._stats.save_seconds[self._language].append(time.perf_counter() - began)
        if not bot["compiles"]:
            raise InvalidRunError(f"a {self._language} bot did not compile: {bot['diagnostics']}")
        self._bot_id = bot["id"]

    async def test_run(self) -> None:
        """Watch a test run against the medium house bot to its end."""
        async with connect(f"ws://127.0.0.1:{self.user.port}/api/v1/ws", proxy=None) as socket:
            await socket.send(orjson.dumps({"type": "hello", "token": self.user.token}).decode())
            await socket.recv()
            began: float | None = time.perf_counter()
            await socket.send(orjson.dumps({"type": "test_run", "bot_id": self._bot_id, "house": "medium"}).decode())
            while (message := orjson.loads(await socket.recv()))["type"] != "end":
                if message["type"] == "error":
                    raise InvalidRunError(f"a test run was refused: {message['error']['message']}")
                if began:
                    self._stats.start_seconds.append(time.perf_counter() - began)
                    began = None
        self._stats.test_runs[message["match"]["status"]] += 1
        self._stats.faults += any(player["fault"] for player in message["match"]["players"])

    async def duel(self, games: int, poll_seconds: float = 1) -> float:
        """Play a duel, and return how long it took."""
        began = time.perf_counter()
        await self.await_duel(await self.start_duel(games), poll_seconds)
        return time.perf_counter() - began

    async def start_duel(self, games: int) -> dict[str, Any]:
        """Start a duel against the easy house bot."""
        if not self._easy_entry:
            table = await call("GET", self.user, "/league", {})
            self._easy_entry = next(entry["id"] for entry in table["items"] if entry["house"] == "easy")
        request = {"opponent": self._easy_entry, "games": games}
        return dict(await call("POST", self.user, f"/bots/{self._bot_id}/duels", request))

    async def await_duel(self, duel: dict[str, Any], poll_seconds: float) -> None:
        """Wait for a duel to end. Cancelling the wait stops the duel."""
        try:
            while duel["status"] == "running":
                duel = await call("GET", self.user, f"/duels/{duel['id']}", {})
                await asyncio.sleep(poll_seconds if duel["status"] == "running" else 0)
            complete = len(duel["score"]["points"]) == duel["games"]
            self._stats.duels["finished" if duel["status"] == "finished" and complete else "void"] += 1
        finally:
            if duel["status"] == "running":
                duel = await call("POST", self.user, f"/duels/{duel['id']}/stop", {})
            self._stats.duel_games += len(duel["score"]["points"])
            self._stats.faults += sum(duel["score"]["faults"])

    async def enter_league(self) -> None:
        await call("PUT", self.user, f"/bots/{self._bot_id}/league", {})
