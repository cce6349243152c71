"""Spreads a series over all cores."""

import sys
from collections import deque
from collections.abc import Iterator
from multiprocessing.connection import wait

from botrunner import limits
from botrunner.models import SeriesGame
from botrunner.series.engine import Plan
from botrunner.series.worker import Worker


class Crew:
    def __init__(self) -> None:
        self._workers: list[Worker] = []

    def hire(self, plan: Plan, games: int) -> None:
        """Call it before starting any thread that does work, as it may fork."""
        for _ in range(min(limits.cores(), games)):
            self._workers.append(Worker(fork=sys.platform == "linux"))
        for worker in self._workers:
            worker.begin(plan)

    def play(self, games: int) -> Iterator[SeriesGame]:
        """In order, so that nothing depends on which worker was quicker."""
        unassigned = iter(range(games))
        queues: dict[Worker, deque[int]] = {worker: deque() for worker in self._workers}
        played: dict[int, bytes] = {}

        def assign(worker: Worker) -> None:
            if (index := next(unassigned, None)) is not None:
                queues[worker].append(index)
                worker.assign(range(index, index + 1))

        # Two each, so that a worker never waits for its next game.
        for worker in self._workers * 2:
            assign(worker)
        for index in range(games):
            while index not in played:
                ready = wait([worker.connection for worker, queue in queues.items() if queue])
                for worker in (worker for worker in self._workers if worker.connection in ready):
                    played[queues[worker].popleft()] = worker.receive()
                    assign(worker)
            yield SeriesGame.model_validate_json(played.pop(index))

    def close(self) -> None:
        for worker in self._workers:
            worker.stop()
        for worker in self._workers:
            worker.close()
