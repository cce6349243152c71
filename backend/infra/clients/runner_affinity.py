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
"""When a match that was never released is forgotten. A runner forgets it much sooner."""


@dataclass
class _Assignment:
    runner: Replica | None = None
    used_runners: list[Replica] = field(default_factory=list)
    """The runners that the match has used, with the current one last."""
    used_at: float = 0


class RunnerAffinity:
    """Remembers each match's runner, by a key that the match chooses."""

    def __init__(self, runners: Replicas) -> None:
        self._runners = runners
        self._assignments: OrderedDict[str, _Assignment] = OrderedDict()

    @contextmanager
    def runner(self, affinity: str) -> Iterator[Replica]:
        """Give the match's runner. It changes only after a ServiceDownError, which means that its bots restart."""
        assignment = self._assignment_of(affinity)
        assignment.runner = assignment.runner or self._move(assignment)
        try:
            if not assignment.runner.up:
                raise ServiceDownError(Reason.BOTRUNNER_DOWN)
            yield assignment.runner
        except ServiceDownError:
            assignment.runner = None
            raise

    def leave(self, affinity: str) -> list[Replica]:
        """Forget a match, and return the runners that may still hold a process of it."""
        return [runner for runner in self._assignments.pop(affinity, _Assignment()).used_runners if runner.up]

    def _assignment_of(self, affinity: str) -> _Assignment:
        assignment = self._assignments[affinity] = self._assignments.pop(affinity, _Assignment())
        assignment.used_at = time.monotonic()
        while next(iter(self._assignments.values())).used_at < assignment.used_at - _FORGET_SECONDS:
            self._assignments.popitem(last=False)
        return assignment

    def _move(self, assignment: _Assignment) -> Replica:
        """Move the match to a runner that has not failed it, or else to the one that did so longest ago."""
        failed = {runner: order for order, runner in enumerate(assignment.used_runners)}
        runner = min(self._runners.candidates(), key=lambda each: failed.get(each, -1))
        assignment.used_runners = [*(each for each in assignment.used_runners if each is not runner), runner]
        return runner
