"""The champion bot: the engine whose C++ source is in `engines/snake/`."""

from collections.abc import Iterable, Sequence
from itertools import chain

from games.engine import Engine
from games.interface import Action, Json

_ENGINE = Engine("snake")


def move(state: Json) -> Action:
    return _ENGINE.move(encode(state["step"] - 1, state["walls"], state["you"], state["opponent"]), 0)


def encode(steps: int, walls: Iterable[Iterable[int]], *bodies: Sequence[Sequence[int]]) -> list[int]:
    """Return a position as the engine reads it: the steps played, the map, the snakes' length and their cells."""
    return [steps, *chain(*walls), len(bodies[0]), *chain(*chain(*bodies))]
