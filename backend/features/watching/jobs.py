"""The periodic news for spectators."""

from backend.features.watching.service import SpectatorService
from backend.infra.background import Background

_NEWS_SECONDS = 1


def schedule(background: Background, spectators: SpectatorService) -> None:
    background.repeat(_NEWS_SECONDS, spectators.send_news)
