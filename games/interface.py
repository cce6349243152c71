"""The one interface that every game implements."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Annotated, Any, Generic, TypeVar

from pydantic import FailFast

State = TypeVar("State")
_Item = TypeVar("_Item")
BySeat = Annotated[tuple[_Item, ...], FailFast()]
Json = dict[str, Any]
Action = Any
"""Any JSON value but null, which stands for no action. Only its game can tell whether it is valid."""
HouseBot = Callable[[Json], Any]


class BadSetupError(ValueError):
    """The seats or options describe no match of this game."""


@dataclass(frozen=True, slots=True)
class Turn:
    seats: tuple[int, ...]
    """Who must act."""
    limit_ms: int
    """How long a person has."""
    pace_ms: int
    """The least that a live turn lasts. It ends then if all have acted, so a fixed tick is pace_ms == limit_ms."""


@dataclass(frozen=True, slots=True)
class Result:
    places: BySeat[int]
    """For each seat, from 1. Seats that tie share a place."""
    scores: BySeat[int]
    causes: BySeat[str | None]
    """Why each seat went out, in the game's own terms."""
    steps: int


class Game(ABC, Generic[State]):
    """Rules as values: no method changes a state, and equal arguments give equal answers."""

    name: str
    rules: int
    """Raised by any change that would alter a stored match."""
    seats: int
    bot_ms: int
    """The CPU time that a bot has for a move."""
    hides: bool = False
    """Whether views differ between viewers."""
    house_bots: Mapping[str, HouseBot]
    """Weakest first. Each is a pure function of what `bot_input` gives."""

    @abstractmethod
    def start(self, seed: int, seats: int, options: Json) -> State:
        """Raises BadSetupError."""

    @abstractmethod
    def turn(self, state: State) -> Turn: ...

    @abstractmethod
    def check(self, state: State, seat: int, action: Action) -> str | None:
        """Why the action is refused, or None."""

    @abstractmethod
    def step(self, state: State, actions: Sequence[Action | None]) -> State:
        """Takes a checked action for each seat. None, from a seat that had to act, is a timeout."""

    @abstractmethod
    def result(self, state: State) -> Result | None: ...

    @abstractmethod
    def counts(self, result: Result) -> bool:
        """Whether a match that ended so is listed and may change points."""

    @abstractmethod
    def scene(self, state: State) -> Json:
        """What everyone sees and no step changes. It is sent once."""

    @abstractmethod
    def view(self, state: State, viewer: int | None) -> Json:
        """What a seat may see now, or with None a spectator."""

    @abstractmethod
    def bot_input(self, state: State, seat: int) -> Json:
        """The argument of a bot's `move`."""

    @abstractmethod
    def bot_action(self, answer: Any) -> Action:
        """The action that a bot's answer stands for; `check` still has to accept it."""
