"""Chooses the next batch job, its size and its runner. It is pure, and sees the queue as a snapshot."""

import math
from collections import Counter, defaultdict
from collections.abc import Mapping
from dataclasses import dataclass

from backend.infra.scheduling.usage import PlaceInLine, mostly_sleeps
from botrunner.models import Capacity, Priority

CLASS_WEIGHTS: dict[Priority, int] = {"tournament": 4, "duel": 2, "league": 1}
"""The shares of the places that the classes get while all of them have work waiting."""
JOB_SECONDS = 1.0
"""The time that the bots should take in one job. It is long enough to be worth starting their processes."""
_SHORTEST_JOB_SECONDS = 0.2
_MAX_UNITS = 100

Share = tuple[Priority, str]
"""A class of work, and an owner in it."""


@dataclass(frozen=True, slots=True)
class WaitingWork:
    """What one owner has waiting in one class."""

    since: float
    """The seconds for which the oldest of it has waited."""
    quick: bool
    """Whether its jobs are known to give their place back soon."""


@dataclass(frozen=True, slots=True)
class RunningJob:
    share: Share
    runner: str
    seconds: float


@dataclass(slots=True)
class QueueState:
    waiting: dict[Share, WaitingWork]
    running: list[RunningJob]
    usage: dict[Share, float]
    """The seconds used lately, not counting the running jobs."""

    def in_order(self) -> list[Share]:
        """Return the waiting shares, with the next to be served first.

        Those with no job running come first. Among them, the class goes first that has used least for its weight, and
        in it the owner who has used least.
        """
        jobs, used, class_used = (
            Counter[Share](),
            defaultdict[Share, float](float, self.usage),
            defaultdict[str, float](float),
        )
        for job in self.running:
            jobs[job.share] += 1
            used[job.share] += max(job.seconds, JOB_SECONDS)
        for (priority, _), seconds in used.items():
            class_used[priority] += seconds

        def rank(share: Share) -> tuple[int, float, float, float]:
            weighted = (class_used[share[0]] + JOB_SECONDS) / CLASS_WEIGHTS[share[0]]
            return jobs[share], weighted, used[share], -self.waiting[share].since

        return sorted(self.waiting, key=rank)

    def free_runners(self, runners: Mapping[str, Capacity]) -> list[str]:
        """Return the runners that have a free place, with the least busy first."""
        load = Counter(job.runner for job in self.running)
        free = [url for url, capacity in runners.items() if load[url] < capacity.series]
        return sorted(free, key=lambda url: load[url] / runners[url].cores)

    def choose(self, runners: Mapping[str, Capacity]) -> tuple[Share, str] | None:
        """Return whose job to start next, and on which runner, or None if none should start now."""
        if not (free := self.free_runners(runners)):
            return None
        running = [job for job in self.running if job.runner in runners]
        places, cores = sum(each.series for each in runners.values()), sum(each.cores for each in runners.values())
        runner, taken = free[0], len(running)
        # One more than its cores keeps a runner busy between two jobs.
        most_each = cores + len(runners)
        # Nobody is waiting for the league, so it leaves places for the duel that comes next.
        league_is_full = sum(job.share[0] == "league" for job in running) >= max(places - most_each, places / 2)
        for share in self.in_order():
            if share[0] == "league" and league_is_full:
                continue
            held = sum(job.share == share for job in running)
            # A sleeping bot holds its place for minutes, so further jobs of its owner leave half the places free.
            room = places if self.waiting[share].quick else places / 2
            most = places / 2 if mostly_sleeps(share[1]) else most_each
            if not held or (held < most and taken < room):
                return share, runner
        return None

    def place_of(self, share: Share) -> PlaceInLine | None:
        """Return the place of a share that has work waiting and none running."""
        if share not in self.waiting or any(job.share == share for job in self.running):
            return None
        place = self.in_order().index(share) + 1
        # A job that has run for some time is likely to run for as long again.
        endings_a_second = sum(1 / max(job.seconds, JOB_SECONDS) for job in self.running) or 1
        return PlaceInLine(place=place, seconds=math.ceil(place / endings_a_second))


def units_to_claim(left: int, unit_seconds: float | None, cores: int) -> int:
    """Return how many of a batch's remaining units make one job. Near its end they are spread over the cores."""
    if unit_seconds is None:
        return 1
    seconds = min(JOB_SECONDS, max(left * unit_seconds / cores, _SHORTEST_JOB_SECONDS))
    return max(1, min(int(seconds / unit_seconds), left, _MAX_UNITS))
