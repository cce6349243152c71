"""Runs many long snake matches at once."""

import asyncio
import math
import time
from collections import defaultdict, deque
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import replace

from benchmarks.load.client_socket import ClientSocket, Message, connect_player
from benchmarks.load.driver import InvalidRunError, progress
from benchmarks.load.route import plan_route
from benchmarks.load.scripted_match import ScriptedMatch, TurnStats
from benchmarks.load.users import User

MAX_SECONDS = 15
"""The longest window that can be measured. Snakes grow, so few maps have room for a longer one."""
TURNS_A_SECOND = 5
_WARM_UP_SECONDS = 2
_BATCH_SIZE = 400
"""How many players join the queue together. Their routes are planned well within a turn's limit."""
_IDLE_SECONDS = 3
"""The time between the moves of a match that waits for the others to start."""
_SPARE_STEPS = 4
_SPACING = 0.95
"""The least gap between two matches' moves, as a share of an even gap. The slack lets bunched matches spread out."""

_Seated = tuple[User, ClientSocket, Message]


class LongMatches:
    """Starts matches through the queue, and keeps them all moving at the game's pace."""

    def __init__(self, ports: list[int]) -> None:
        self.stats = TurnStats()
        self.redrawn = 0
        """How many maps had no route, and were given up before the window."""
        self._ports = ports
        self._matches: list[ScriptedMatch] = []
        self._waiting: deque[tuple[float, ScriptedMatch]] = deque()
        self._seating = True

    @asynccontextmanager
    async def playing(self, users: list[User], seconds: float) -> AsyncIterator[None]:
        """Put all the users in matches, and yield once those have warmed up. They can then last for `seconds`."""
        progress(f"Seating {len(users) // 2} matches")
        sender = asyncio.create_task(self._send_due_moves())
        try:
            await self._seat_all(users, math.ceil((_WARM_UP_SECONDS + seconds) * TURNS_A_SECOND) + _SPARE_STEPS)
            self._seating = False
            idle, self._waiting = self._waiting, deque()
            for _, scripted in idle:
                self._schedule(scripted, time.perf_counter())
            await asyncio.sleep(_WARM_UP_SECONDS)
            if self.stats.stopped or self.stats.wrong:
                raise InvalidRunError(f"before the window, {self.stats.faults()}")
            yield
        finally:
            sender.cancel()
            for scripted in self._matches:
                scripted.close()

    def start_counting(self) -> None:
        self.stats.delays, self.stats.late = [], 0

    def counted(self) -> TurnStats:
        if not self.stats.delays:
            raise InvalidRunError("no turn was answered")
        return replace(self.stats, delays=self.stats.delays.copy())

    async def _seat_all(self, users: list[User], steps: int) -> None:
        unseated = [(user, (await connect_player(user))[0]) for user in users]
        while unseated:
            # The first to be seated spend steps on waiting, at about two seconds a batch.
            waiting_steps = len(unseated) // _BATCH_SIZE + 2
            batch, unseated = unseated[:_BATCH_SIZE], unseated[_BATCH_SIZE:]
            for _, socket in batch:
                socket.send("join_queue")
            pairs: dict[int, list[_Seated]] = defaultdict(list)
            for user, socket in batch:
                match = await socket.expect("match")
                pairs[match["match"]].append((user, socket, match))
            given_up = []
            for pair in pairs.values():
                if not await self._seat(sorted(pair, key=lambda seated: seated[2]["seat"]), steps + waiting_steps):
                    given_up += pair
            for user, socket, _ in given_up:
                await socket.expect("end")
                unseated.append((user, socket))

    async def _seat(self, pair: list[_Seated], steps: int) -> bool:
        """Start playing a pair's match. If its map has no route, end it and return False."""
        (first, first_socket, match), (second, second_socket, _) = pair
        await asyncio.sleep(0)  # Matches go on between one plan and the next.
        if not (route := plan_route(match["scene"]["walls"], steps)):
            self.redrawn += 1
            # Each goes into the outer wall, too soon for the match to count.
            first_socket.send("act", match=match["match"], step=1, action=2)
            second_socket.send("act", match=match["match"], step=1, action=0)
            return False
        if len(self._ports) > 1 and first.port == second.port:
            second_socket.close()
            second_socket, _ = await connect_player(
                replace(second, port=self._ports[self._ports.index(first.port) - 1])
            )
            await second_socket.expect("match")
        scripted = ScriptedMatch(match, [first_socket, second_socket], route, self.stats, self._schedule)
        self._matches.append(scripted)
        scripted.move()
        return True

    def _schedule(self, scripted: ScriptedMatch, answered: float) -> None:
        """Schedule a match's next moves for one pace after its last frames.

        The server holds a turn open for its pace, so moves sent any sooner would only measure that wait.
        """
        due = answered + (_IDLE_SECONDS if self._seating else scripted.pace)
        if self._waiting and not self._seating:
            due = max(due, self._waiting[-1][0] + _SPACING * scripted.pace / len(self._matches))
        self._waiting.append((due, scripted))

    async def _send_due_moves(self) -> None:
        while True:
            await asyncio.sleep(0.001)
            now = time.perf_counter()
            while self._waiting and self._waiting[0][0] <= now:
                _, scripted = self._waiting.popleft()
                scripted.move()
