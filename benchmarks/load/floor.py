"""Many long matches at once: seats them through the queue, and keeps them all moving at the game's pace."""

import asyncio
import math
import time
from collections import defaultdict, deque
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import replace

from benchmarks.load.link import Link, Message, greet
from benchmarks.load.route import plan_route
from benchmarks.load.running import InvalidRunError, progress
from benchmarks.load.table import Table, Tally
from benchmarks.load.users import User

MOST_SECONDS = 15
"""Snakes grow, so few maps have room for a longer window."""
TURNS_A_SECOND = 5
_WARM_UP_SECONDS = 2
_WAVE = 400
"""Players who join the queue together. Their routes are planned well within a turn's limit."""
_IDLE_SECONDS = 3
"""Between the moves of a match that waits for the others to be seated."""
_SPARE_STEPS = 4
_SPACING = 0.95
"""Of an even share of the pace. The slack lets matches that a stall has bunched spread out again."""

_Seated = tuple[User, Link, Message]


class Floor:
    def __init__(self, ports: list[int]) -> None:
        self.tally = Tally()
        self.redrawn = 0
        """Maps that had no route, and were given up before the window."""
        self._ports = ports
        self._tables: list[Table] = []
        self._waiting: deque[tuple[float, Table]] = deque()
        self._seating = True

    @asynccontextmanager
    async def playing(self, users: list[User], seconds: float) -> AsyncIterator[None]:
        """Inside, all the users are in matches that have warmed up and can last for that long."""
        progress(f"Seating {len(users) // 2} matches")
        beat = asyncio.create_task(self._beat())
        try:
            await self._seat_all(users, math.ceil((_WARM_UP_SECONDS + seconds) * TURNS_A_SECOND) + _SPARE_STEPS)
            self._seating = False
            idle, self._waiting = self._waiting, deque()
            for _, table in idle:
                self._schedule(table, time.perf_counter())
            await asyncio.sleep(_WARM_UP_SECONDS)
            if self.tally.stopped or self.tally.wrong:
                raise InvalidRunError(f"before the window, {self.tally.faults()}")
            yield
        finally:
            beat.cancel()
            for table in self._tables:
                table.close()

    def start_counting(self) -> None:
        self.tally.delays, self.tally.late = [], 0

    def counted(self) -> Tally:
        if not self.tally.delays:
            raise InvalidRunError("no turn was answered")
        return replace(self.tally, delays=self.tally.delays.copy())

    async def _seat_all(self, users: list[User], steps: int) -> None:
        unseated = [(user, (await greet(user))[0]) for user in users]
        while unseated:
            # The first to be seated spend steps on waiting, at about two seconds a wave.
            waiting_steps = len(unseated) // _WAVE + 2
            wave, unseated = unseated[:_WAVE], unseated[_WAVE:]
            for _, link in wave:
                link.send("join_queue")
            pairs: dict[int, list[_Seated]] = defaultdict(list)
            for user, link in wave:
                match = await link.expect("match")
                pairs[match["match"]].append((user, link, match))
            given_up = []
            for pair in pairs.values():
                if not await self._seat(sorted(pair, key=lambda seated: seated[2]["seat"]), steps + waiting_steps):
                    given_up += pair
            for user, link, _ in given_up:
                await link.expect("end")
                unseated.append((user, link))

    async def _seat(self, pair: list[_Seated], steps: int) -> bool:
        (first, first_link, match), (second, second_link, _) = pair
        await asyncio.sleep(0)  # Matches go on between one plan and the next.
        if not (route := plan_route(match["scene"]["walls"], steps)):
            self.redrawn += 1
            # Each goes into the outer wall, too soon for the match to count.
            first_link.send("act", match=match["match"], step=1, action=2)
            second_link.send("act", match=match["match"], step=1, action=0)
            return False
        if len(self._ports) > 1 and first.port == second.port:
            second_link.close()
            second_link, _ = await greet(replace(second, port=self._ports[self._ports.index(first.port) - 1]))
            await second_link.expect("match")
        table = Table(match, [first_link, second_link], route, self.tally, self._schedule)
        self._tables.append(table)
        table.move()
        return True

    def _schedule(self, table: Table, answered: float) -> None:
        """The server holds a turn open for its pace, so moves sent any sooner would only measure that wait."""
        due = answered + (_IDLE_SECONDS if self._seating else table.pace)
        if self._waiting and not self._seating:
            due = max(due, self._waiting[-1][0] + _SPACING * table.pace / len(self._tables))
        self._waiting.append((due, table))

    async def _beat(self) -> None:
        while True:
            await asyncio.sleep(0.001)
            now = time.perf_counter()
            while self._waiting and self._waiting[0][0] <= now:
                _, table = self._waiting.popleft()
                table.move()
