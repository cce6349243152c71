"""Keeps each live match on one bot runner, whose warm processes hold its bots' memory."""

import time
from collections import OrderedDict
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from backend.infra.clients.replicas import Replica, Replicas
from backend.infra.clients.service_client import ServiceDownError
from backend.infra.errors import Reason

_FORGET_SECONDS = 3600
"""For a match that was never released. A runner forgets it much sooner."""


@dataclass
class _Stay:
    runner: Replica | None = None
    visited: list[Replica] = field(default_factory=list)
    """In order, so the current one is last."""
    used: float = 0


class RunnerAffinity:
    def __init__(self, runners: Replicas) -> None:
        self._runners = runners
        self._stays: OrderedDict[str, _Stay] = OrderedDict()

    @contextmanager
    def runner(self, affinity: str) -> Iterator[Replica]:
        """A match moves only after a ServiceDownError, which is how it learns that its bots start afresh."""
        stay = self._stay(affinity)
        stay.runner = stay.runner or self._move(stay)
        try:
            if not stay.runner.up:
                raise ServiceDownError(Reason.BOTRUNNER_DOWN)
            yield stay.runner
        except ServiceDownError:
            stay.runner = None
            raise

    def leave(self, affinity: str) -> list[Replica]:
        """The runners that may still hold a process of this match."""
        return [runner for runner in self._stays.pop(affinity, _Stay()).visited if runner.up]

    def _stay(self, affinity: str) -> _Stay:
        stay = self._stays[affinity] = self._stays.pop(affinity, _Stay())
        stay.used = time.monotonic()
        while next(iter(self._stays.values())).used < stay.used - _FORGET_SECONDS:
            self._stays.popitem(last=False)
        return stay

    def _move(self, stay: _Stay) -> Replica:
        """To a runner that has not failed this match, or else to the one that did so longest ago."""
        failed = {runner: order for order, runner in enumerate(stay.visited)}
        runner = min(self._runners.candidates(), key=lambda each: failed.get(each, -1))
        stay.visited = [*(each for each in stay.visited if each is not runner), runner]
        return runner
