from typing import Any

from games.flyer.game import Flyer
from games.formation.game import Formation
from games.gomoku.game import Gomoku
from games.interface import Game
from games.royale.game import Royale
from games.snake.game import Snake

_IN_ORDER: list[Game[Any]] = [
    Snake(),  # The first is the front door.
    Gomoku(),
    Flyer(),
    Formation(),
    Royale(),
]
GAMES = {game.name: game for game in _IN_ORDER}
