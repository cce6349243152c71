"""A queue for work that someone is waiting for. It lives in memory, since the work stops when they leave."""

import asyncio
import math
import time
from collections import OrderedDict, deque
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass, field

from backend.infra.errors import Reason, RefusedError
from backend.infra.scheduling import metrics
from backend.infra.scheduling.usage import FORGOTTEN_SECONDS, PlaceInLine, faded

MAX_WAITING = 40
"""The most that one owner may have waiting in a queue. A class of visitors may share one address."""
_LEAST_SECONDS = 0.05
"""The least that a turn is charged, so that work which has only just begun counts too."""


@dataclass(slots=True, eq=False)
class _Turn:
    owner: str
    since: float
    """When it began to wait, and once it is granted, when it began to run."""
    granted: asyncio.Event = field(default_factory=asyncio.Event)


class FairQueue:
    """Lets a limited number of owners work at once, each at one thing. Whoever has used least lately goes next."""

    def __init__(self, kind: str, slots: Callable[[], int]) -> None:
        """Make a queue for one class of work. `slots` says how many may run at once, which may change."""
        self.kind, self._slots = kind, slots
        self._waiting: dict[str, deque[_Turn]] = {}
        self._running: dict[str, _Turn] = {}
        self._usage: OrderedDict[str, tuple[float, float]] = OrderedDict()
        """For each owner: the seconds used, and when that was noted. The oldest note is first."""
        self._typical_seconds = 1.0
        self._waiting_gauge, self._running_gauge = metrics.WAITING.labels(kind), metrics.RUNNING.labels(kind)

    @asynccontextmanager
    async def turn(self, owner: str) -> AsyncIterator[None]:
        """Wait for the owner's turn, and hold it for the block. Refuses at once if they have too much waiting."""
        if len(self._waiting.get(owner, ())) >= MAX_WAITING:
            raise RefusedError(Reason.QUEUE_FULL, limit=MAX_WAITING)
        turn = _Turn(owner, time.monotonic())
        self._waiting.setdefault(owner, deque()).append(turn)
        self._waiting_gauge.inc()
        try:
            self._grant_free_slots()
            await turn.granted.wait()
            yield
        finally:
            if turn.granted.is_set():
                self._release(turn)
            else:
                self._stop_waiting(turn)
            self._grant_free_slots()

    def place_of(self, owner: str) -> PlaceInLine | None:
        """Return the place of the owner's next piece of work, or None if they have none waiting."""
        if owner not in self._waiting:
            return None
        place = sorted(self._waiting, key=self._rank).index(owner) + 1
        return PlaceInLine(place=place, seconds=math.ceil(place * self._typical_seconds / self._slots()))

    def _grant_free_slots(self) -> None:
        while len(self._running) < self._slots() and (owners := self._waiting.keys() - self._running.keys()):
            turn, moment = self._waiting[min(owners, key=self._rank)][0], time.monotonic()
            self._stop_waiting(turn)
            metrics.WAIT_SECONDS.labels(self.kind).observe(moment - turn.since)
            self._running[turn.owner], turn.since = turn, moment
            self._running_gauge.inc()
            turn.granted.set()

    def _rank(self, owner: str) -> tuple[bool, float, float]:
        return owner in self._running, self._used_by(owner), self._waiting[owner][0].since

    def _used_by(self, owner: str) -> float:
        seconds, noted_at = self._usage.get(owner, (0, 0))
        return faded(seconds, time.monotonic() - noted_at)

    def _stop_waiting(self, turn: _Turn) -> None:
        self._waiting[turn.owner].remove(turn)
        self._waiting_gauge.dec()
        if not self._waiting[turn.owner]:
            del self._waiting[turn.owner]

    def _release(self, turn: _Turn) -> None:
        del self._running[turn.owner]
        self._running_gauge.dec()
        moment = time.monotonic()
        held = max(moment - turn.since, _LEAST_SECONDS)
        self._typical_seconds += (held - self._typical_seconds) / 5
        self._usage[turn.owner] = self._used_by(turn.owner) + held, moment
        self._usage.move_to_end(turn.owner)
        while next(iter(self._usage.values()))[1] < moment - FORGOTTEN_SECONDS:
            self._usage.popitem(last=False)


class FairQueues:
    """All the fair queues of this backend, so that an owner can be told their places."""

    def __init__(self) -> None:
        self._queues: list[FairQueue] = []

    def add(self, kind: str, slots: Callable[[], int]) -> FairQueue:
        self._queues.append(FairQueue(kind, slots))
        return self._queues[-1]

    def places_of(self, owner: str) -> list[tuple[str, PlaceInLine]]:
        """Return the owner's place in each queue in which they wait, with its class of work."""
        return [(queue.kind, place) for queue in self._queues if (place := queue.place_of(owner))]
