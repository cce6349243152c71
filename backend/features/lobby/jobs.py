"""The lobby's periodic work."""

from backend.features.lobby.queue import MatchQueue
from backend.infra.background import Background

_MATCH_UP_SECONDS = 0.2


def schedule(background: Background, queue: MatchQueue) -> None:
    background.repeat(_MATCH_UP_SECONDS, queue.run_matching)
