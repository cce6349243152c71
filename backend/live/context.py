"""What all the live matches of a backend share."""

from collections.abc import Callable
from dataclasses import dataclass

from backend.infra.background import Background
from backend.infra.cluster.health import ClusterHealth
from backend.live.models import Ending
from backend.live.stalls import StallMeter


@dataclass(slots=True)
class MatchContext:
    """The settings, callbacks and state that a backend gives each of its live matches."""

    background: Background
    stalls: StallMeter
    cluster: ClusterHealth
    countdown_ms: int
    """The wait before a match's first turn."""
    return_ms: int
    """How long a match that a failure of ours cut short waits for its players."""
    on_end: Callable[[int, Ending], None]
    """Is called with a match's id when it ends."""
    on_leave: Callable[[int, int], None]
    """Is called with a match's id and a user's id when that user resigns from a match that goes on."""
    halted: bool = False
    """Whether the backend is shutting down."""
    turns: int = 0
    """The number of turns played, for the metrics."""
