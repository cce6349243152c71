from typing import Any

from games.interface import Game
from games.snake.game import Snake

GAMES: dict[str, Game[Any]] = {game.name: game for game in [Snake()]}
