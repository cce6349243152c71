"""The one interface that every game implements."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from types import MappingProxyType
from typing import Annotated, Any, Generic, TypeVar

from pydantic import FailFast

State = TypeVar("State")
_Item = TypeVar("_Item")
BySeat = Annotated[tuple[_Item, ...], FailFast()]
Json = dict[str, Any]
Action = Any
"""Any JSON value but null, which stands for no action. Only its game can tell whether it is valid."""
RESIGN = "resign"
"""In a game that `resigns`, any seat's action on any step. It never passes through `check`."""
HouseBot = Callable[[Json], Any]
Pilot = Callable[[State], Action | None]
"""Plays one seat of one match, and may remember. It is asked on each step on which that seat acts."""


class BadSetupError(ValueError):
    """The seats or options describe no match of this game."""


class Timing(StrEnum):
    TURNS = "turns"
    """A step waits until all have acted, or until their time is up."""
    TICKS = "ticks"
    """A step comes every `pace_ms`, with whatever actions have come. A match that is cut by a crash is void."""
    REPORTS = "reports"
    """The client plays at once and reports each step. Step n is judged no sooner than n paces after the start."""


class Ranking(StrEnum):
    POINTS = "points"
    """Won and lost in the queue, which only such a game has."""
    BEST_SCORE = "best_score"
    TROPHIES = "trophies"
    """Scores add up for good."""


@dataclass(frozen=True, slots=True)
class Turn:
    seats: tuple[int, ...]
    """Who must act."""
    limit_ms: int
    """How long a person has."""
    pace_ms: int
    """The least that a live turn lasts."""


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
    """The version of the rules. Raise it with any change that would alter a stored match."""
    earlier_versions: Sequence["Game[Any]"] = ()
    """This game under each released version of its rules before `rules`, for the matches that began under them."""
    seats: int
    fewest_seats: int | None = None
    """If a room may have fewer."""
    timing: Timing = Timing.TURNS
    ranking: Ranking | None = Ranking.POINTS
    resigns: bool = False
    hides: bool = False
    """Whether views differ between viewers."""
    characters: tuple[str, ...] = ()
    """What each seat chooses from. The choices come as the option `characters`, and each has a pilot of its name."""
    menu: Mapping[str, Any] = MappingProxyType({})
    """What the client needs to know before a match, such as the options and their previews."""

    house_bots: Mapping[str, HouseBot] = MappingProxyType({})
    """Weakest first. Each is a pure function of what `bot_input` gives. With these, users may upload bots too."""
    bot_ms: int = 0
    """The CPU time that a bot has for a move."""
    pilots: Mapping[str, Callable[[int], Pilot[State]]] = MappingProxyType({})
    """In place of `house_bots`: made for a seat, and quick enough to run inside the live match."""

    @property
    def house(self) -> list[str]:
        return [*self.house_bots, *self.pilots]

    def under_rules(self, rules: int) -> "Game[Any] | None":
        """This game under that version of its rules, or None if this release has no such version."""
        return next((game for game in (self, *self.earlier_versions) if game.rules == rules), None)

    @abstractmethod
    def start(self, seed: int, seats: int, options: Json) -> State:
        """Every option has a default. Raises BadSetupError."""

    @abstractmethod
    def turn(self, state: State) -> Turn: ...

    @abstractmethod
    def check(self, state: State, seat: int, action: Action) -> str | None:
        """Why the action is refused, or None. Unless the game has turns, it is asked early and ignores the state."""

    @abstractmethod
    def step(self, state: State, actions: Sequence[Action | None]) -> State:
        """Takes a checked action for each seat. Unless the game has ticks, None from an acting seat is a timeout."""

    @abstractmethod
    def result(self, state: State) -> Result | None: ...

    @abstractmethod
    def counts(self, result: Result) -> bool:
        """Whether a match that ended so is listed and may change the ranking."""

    @abstractmethod
    def scene(self, state: State) -> Json:
        """What everyone sees and no step changes. It is sent once."""

    @abstractmethod
    def view(self, state: State, viewer: int | None) -> Json:
        """What a seat may see now, or with None a live spectator."""

    def replay_view(self, state: State) -> Json:
        """Once the match is over, nothing needs hiding."""
        return self.view(state, None)

    def merge(self, earlier: Action, later: Action) -> Action:
        """The one action that stands for two sent for the same step."""
        return later

    def series_options(self, seed: int) -> Json:
        """For a game of a series. Seeds must give different starts, or two bots might play one game over and over."""
        return {}

    def bot_input(self, state: State, seat: int) -> Json:
        """The argument of a bot's `move`."""
        return self.view(state, seat)

    def bot_action(self, answer: Any) -> Action:
        """The action that a bot's answer stands for; `check` still has to accept it."""
        return answer
