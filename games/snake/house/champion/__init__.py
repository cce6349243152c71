"""Searches both snakes' moves, and judges positions by territory."""

from games.interface import Json
from games.snake.house.champion.search import best_direction


def move(state: Json) -> int:
    return best_direction(state)
