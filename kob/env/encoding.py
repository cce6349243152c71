"""How each game's states and moves appear to an agent."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import product
from operator import index
from typing import Any

import numpy as np
from gymnasium import spaces

from games.catalog import GAMES
from games.gomoku.rules import SIZE
from games.interface import Action, Game, Json
from games.snake.board import COLUMNS, DIRECTIONS, ROWS
from kob.env import observation, rendering


@dataclass(frozen=True, slots=True)
class Encoding:
    game: Game[Any]
    option: str
    """The game's option that `reset` takes."""
    moves: Sequence[Action]
    """The game's move for each action of the environment."""
    observe: Callable[[Json], observation.Observation]
    shape: tuple[int, int, int]
    highest: Sequence[int]
    """The largest value in each plane of an observation."""
    draw: Callable[[Any], rendering.Grid]

    def __reduce__(self) -> tuple[Any, ...]:
        # Copies of an environment share their encoding, as a game's house bots can't be pickled.
        return encoding_of, (self.game.name,)

    def observation_space(self) -> spaces.Space[Any]:
        high = np.broadcast_to(np.array(self.highest, np.int8)[:, None, None], self.shape)
        mask = spaces.Box(0, 1, (len(self.moves),), np.int8)
        return spaces.Dict({"observation": spaces.Box(0, high, dtype=np.int8), "action_mask": mask})

    def action_space(self) -> spaces.Space[Any]:
        return spaces.Discrete(len(self.moves))

    def move(self, action: Any) -> Action:
        """Return the game's move for an action. Raises ValueError if it is outside the action space."""
        try:
            if (number := index(action)) >= 0:
                return self.moves[number]
        except (TypeError, IndexError):
            pass
        raise ValueError(f"An action is a whole number from 0 to {len(self.moves) - 1}, not {action!r}.")


# The snakes are equally long and share the inside of the board, but for the heads on their last step.
_LONGEST = (ROWS - 2) * (COLUMNS - 2) // 2 + 1

SNAKE = Encoding(
    game=GAMES["snake"],
    option="map",
    moves=tuple(range(len(DIRECTIONS))),
    observe=observation.snake,
    shape=observation.SNAKE_SHAPE,
    highest=(1, 1, _LONGEST, 1, _LONGEST, 1),
    draw=rendering.draw_snake,
)
GOMOKU = Encoding(
    game=GAMES["gomoku"],
    option="opening",
    moves=tuple(product(range(SIZE), repeat=2)),
    observe=observation.gomoku,
    shape=observation.GOMOKU_SHAPE,
    highest=(1, 1, 1),
    draw=rendering.draw_gomoku,
)


def encoding_of(game: str) -> Encoding:
    for encoding in (SNAKE, GOMOKU):
        if encoding.game.name == game:
            return encoding
    raise ValueError(f"There is no environment for {game!r}; try snake or gomoku.")
