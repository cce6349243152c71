from typing import Any

from backend.refusals import Reason, RefusedError
from games.catalog import GAMES
from games.interface import Game

FRONT_DOOR = next(iter(GAMES))
"""The game that is meant when a request names none."""


def game_called(name: str) -> Game[Any]:
    if name not in GAMES:
        raise RefusedError(Reason.NO_SUCH_GAME, "game")
    return GAMES[name]
