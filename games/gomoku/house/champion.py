"""The champion bot: the engine whose C++ source is in `engines/gomoku/`."""

from collections.abc import Sequence
from itertools import chain

from games.engine import Engine
from games.interface import Action, Json

_ENGINE = Engine("gomoku")


def move(state: Json) -> Action:
    return tuple(_ENGINE.move(encode(state["seed"], state["stones"]), len(state["stones"]) % 2))


def encode(seed: int, stones: Sequence[Sequence[int]]) -> list[int]:
    """Return a position as the engine reads it: a seed to break ties with, the number of stones and their points."""
    return [seed, len(stones), *chain(*stones)]
