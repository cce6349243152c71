"""Spreads the games of one series, or of many, over all cores."""

import os
import sys
import time
from collections import deque
from collections.abc import Iterator, Sequence
from selectors import EVENT_READ, DefaultSelector
from typing import TypeVar

from botrunner import host
from botrunner.models import SeriesGame
from botrunner.series.game_loop import Plan
from botrunner.series.worker import Worker

_BATCH_SECONDS = 0.2
_MAX_GAMES_AT_ONCE = 50
Key = TypeVar("Key")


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

    def play_many(self, series: Sequence[tuple[Key, Plan, range]]) -> Iterator[tuple[Key, SeriesGame]]:
        """Play these games of several series side by side, and yield each with its series' key as it ends."""
        self._end_series()
        waiting = deque(series)
        unassigned = sum(len(games) for _, _, games in series)
        keys: dict[Worker, Key] = {}
        awaited: dict[Worker, int] = {}

        def begin_next(worker: Worker) -> None:
            nonlocal unassigned
            keys[worker], plan, games = waiting.popleft()
            # The parts get smaller towards the end, so that the workers finish together.
            most = min(1 + unassigned // (2 * len(self._workers)), _MAX_GAMES_AT_ONCE)
            if rest := games[most:]:
                waiting.appendleft((keys[worker], plan, rest))
            awaited[worker] = len(games) - len(rest)
            unassigned -= awaited[worker]
            worker.begin(plan)
            worker.assign(games[:most])

        with DefaultSelector() as selector:
            for worker in self._workers:
                if waiting:
                    selector.register(worker.connection, EVENT_READ, worker)
                    begin_next(worker)
            while selector.get_map():
                for ready, _ in selector.select():
                    worker = ready.data
                    for game in worker.receive():
                        awaited[worker] -= 1
                        if not awaited[worker]:
                            worker.end()
                        yield keys[worker], SeriesGame.model_validate_json(game)
                    if worker.has_failed():
                        worker.receive()
                    if worker.idle and waiting:
                        begin_next(worker)
                    elif worker.idle:
                        selector.unregister(worker.connection)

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
