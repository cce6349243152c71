"""Finds the game that a request names."""

from typing import Any

from backend.infra.errors import Reason, RefusedError
from games.catalog import GAMES
from games.interface import Game

DEFAULT_GAME = next(iter(GAMES))
"""The game that is meant when a request names none."""


def get_game(name: str) -> Game[Any]:
    if name not in GAMES:
        raise RefusedError(Reason.NO_SUCH_GAME, "game")
    return GAMES[name]
