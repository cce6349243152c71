"""Finds an owner's places in line, on every backend."""

import itertools
from typing import Any, NamedTuple

from backend.features.waiting.schemas import Waiting
from backend.infra.cluster.peers import Peers
from backend.infra.scheduling.fair_queue import FairQueues


class WhereIsWaiting(NamedTuple):
    """Asks a backend for an owner's places in its queues."""

    owner: str

    def read_answer(self, answer: Any) -> list[Waiting]:
        return [Waiting(**each) for each in answer]


class WaitingService:
    def __init__(self, queues: FairQueues, peers: Peers) -> None:
        self._queues, self._peers = queues, peers
        peers.handle(WhereIsWaiting, lambda _node, query: [each.model_dump() for each in self._here(query.owner)])

    async def places_of(self, owner: str) -> list[Waiting]:
        elsewhere = await self._peers.ask_others(WhereIsWaiting(owner))
        return [*self._here(owner), *itertools.chain(*elsewhere)]

    def _here(self, owner: str) -> list[Waiting]:
        return [Waiting(kind=kind, **place.model_dump()) for kind, place in self._queues.places_of(owner)]
