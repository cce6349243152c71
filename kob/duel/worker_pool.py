"""Spreads one series after another over all cores."""

import os
import sys
import time
from collections import deque
from collections.abc import Iterator
from selectors import EVENT_READ, DefaultSelector

from botrunner import host
from botrunner.models import SeriesGame
from botrunner.series.game_loop import Plan
from botrunner.series.worker import Worker

_BATCH_SECONDS = 0.2


class WorkerPool:
    """A worker process for each core."""

    def __init__(self) -> None:
        self._workers: list[Worker] = []

    def start(self, games: int) -> None:
        """Start the workers for series of this length. It may fork, so call it before any thread does work."""
        for _ in range(min(host.cores(), games)):
            self._workers.append(Worker("fork" if sys.platform == "linux" else "spawn"))
        # With fewer workers than cores, the kernel can find the idle ones.
        if sys.platform == "linux" and len(self._workers) == len(os.sched_getaffinity(0)):
            for worker, core in zip(self._workers, os.sched_getaffinity(0), strict=False):
                worker.pin(core)

    def play(self, plan: Plan, games: int) -> Iterator[SeriesGame]:
        """Yield the games in order, so that nothing depends on which worker was quicker.

        It first ends the series before it, which need not have been read to its end.
        """
        self._end_series()
        for worker in self._workers:
            worker.begin(plan)
        queues: dict[Worker, deque[int]] = {worker: deque() for worker in self._workers}
        played: dict[int, bytes] = {}
        assigned, began = 0, time.monotonic()

        def assign(worker: Worker, most: int) -> None:
            nonlocal assigned
            batch = range(assigned, min(assigned + most, games))
            if batch:
                assigned = batch.stop
                queues[worker].extend(batch)
                worker.assign(batch, batch=True)

        with DefaultSelector() as selector:
            for worker in self._workers:
                selector.register(worker.connection, EVENT_READ, worker)
                assign(worker, 1)
            for index in range(games):
                while index not in played:
                    for key, _ in selector.select():
                        worker = key.data
                        for game in worker.receive():
                            played[queues[worker].popleft()] = game
                        if worker.has_failed():
                            worker.receive()
                        if not queues[worker]:
                            # Quick games go out by the batch, as handing one over costs as much as playing it.
                            pace = (index + len(played)) / (time.monotonic() - began) / len(self._workers)
                            assign(worker, 1 + int(pace * _BATCH_SECONDS))
                yield SeriesGame.model_validate_json(played.pop(index))

    def _end_series(self) -> None:
        busy = [worker for worker in self._workers if not worker.idle]
        for worker in busy:
            worker.end()
        for worker in busy:
            while not worker.idle:
                worker.receive()

    def close(self) -> None:
        for worker in self._workers:
            worker.stop()
        for worker in self._workers:
            worker.close()
