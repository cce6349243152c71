"""The periodic work that keeps live matches going."""

from backend.infra.background import Background
from backend.live.match_registry import MatchRegistry
from backend.live.router import MatchRouter
from backend.live.stalls import StallMeter

_ROUTE_SECONDS = 0.25
_SAVE_SECONDS = 1


def schedule(background: Background, matches: MatchRegistry, router: MatchRouter) -> None:
    background.repeat(StallMeter.BEAT_SECONDS, matches.context.stalls.beat)
    background.repeat(_ROUTE_SECONDS, router.route_unrouted)
    background.repeat(_SAVE_SECONDS, matches.save)
