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
"""A player's move: any JSON value but null, which stands for no action. Only its game can validate it."""
RESIGN = "resign"
"""The action of resigning. If the game `resigns`, any seat may take it on any step; it never goes through `check`."""
HouseBot = Callable[[Json], Any]
"""A built-in bot: a function from `bot_input` to an answer, like a user's `move`."""
Pilot = Callable[[State], Action | None]
"""A built-in bot for one seat of one match. It may keep state, and is called on each step on which that seat acts."""


class BadSetupError(ValueError):
    """The seats or options describe no match of this game."""

    def __init__(self, cause: str, cause_zh: str = "不符合这个游戏的规则") -> None:
        super().__init__(cause)
        self.cause_zh = cause_zh


class Timing(StrEnum):
    TURNS = "turns"
    """A step waits until all acting seats have acted, or until their time is up."""
    TICKS = "ticks"
    """A step comes every `pace_ms`, with whatever actions have arrived."""
    REPORTS = "reports"
    """The client plays at once and reports each step. Step n is judged no sooner than n paces after the start."""


class Ranking(StrEnum):
    POINTS = "points"
    """Rating points, won and lost in queued matches. Only a game ranked this way has a queue."""
    BEST_SCORE = "best_score"
    """Each player's highest score."""
    TROPHIES = "trophies"
    """The sum of all of a player's scores."""


@dataclass(frozen=True, slots=True)
class Turn:
    """Who acts on the next step, and how long that step may take."""

    seats: tuple[int, ...]
    """The seats that must act."""
    limit_ms: int
    """A human player's time limit."""
    pace_ms: int
    """The minimum duration of a live turn."""


@dataclass(frozen=True, slots=True)
class Result:
    places: BySeat[int]
    """Each seat's place, from 1. Seats that tie share a place."""
    scores: BySeat[int]
    causes: BySeat[str | None]
    """Why each seat went out, in the game's own terms."""
    steps: int


class Game(ABC, Generic[State]):
    """The rules of a game, as pure functions: no method changes a state, and equal arguments give equal results."""

    name: str
    rules: int
    """The version of the rules. Raise it with any change that would alter a stored match."""
    earlier_versions: Sequence["Game[Any]"] = ()
    """This game under each released version of its rules before `rules`, for the matches that began under them."""
    seats: int
    """The usual and largest number of players."""
    fewest_seats: int | None = None
    """The smallest number of players, if a room may have fewer than `seats`."""
    timing: Timing = Timing.TURNS
    ranking: Ranking | None = Ranking.POINTS
    resigns: bool = False
    """Whether a player may resign."""
    hides: bool = False
    """Whether the game has hidden information, so that views differ between viewers."""
    ghosts: bool = False
    """Whether a player can race a stored run, on the same course. Only for a game with one seat."""
    characters: tuple[str, ...] = ()
    """The characters that a seat chooses from. The choices come as the option `characters`; each names a pilot."""
    menu: Mapping[str, Any] = MappingProxyType({})
    """What the client needs to know before a match, such as the options and their previews."""

    house_bots: Mapping[str, HouseBot] = MappingProxyType({})
    """The built-in bots that the bot runner runs, weakest first. A game that has them takes users' bots too."""
    house_ratings: Mapping[str, int] = MappingProxyType({})
    """The league ratings that `house_bots` start from. A newcomer has 1000, and so has a house bot that is left out."""
    bot_ms: int = 0
    """The CPU time that a bot has for a move."""
    constant_inputs: tuple[str, ...] = ()
    """The keys of `bot_input` whose values are large and stay the same for a seat throughout a match."""
    gomocup: bool = False
    """Whether engines that speak the Gomocup protocol can play it."""
    pilots: Mapping[str, Callable[[int], Pilot[State]]] = MappingProxyType({})
    """Built-in bots in place of `house_bots`: each is made for a seat, and is fast enough to run inside the match."""

    foreign_list_key: str | None = None
    """The key under which a file in a foreign format holds a list of records. See `convert_foreign_record`."""

    @property
    def house(self) -> list[str]:
        """The names of all built-in bots."""
        return [*self.house_bots, *self.pilots]

    def under_rules(self, rules: int) -> "Game[Any] | None":
        """Return this game under the given version of its rules, or None if this release has no such version."""
        return next((game for game in (self, *self.earlier_versions) if game.rules == rules), None)

    @abstractmethod
    def start(self, seed: int, seats: int, options: Json) -> State:
        """Return the initial state. Every option has a default. Raises BadSetupError."""

    @abstractmethod
    def turn(self, state: State) -> Turn:
        """Return who acts next, and their time limit."""

    @abstractmethod
    def check(self, state: State, seat: int, action: Action) -> str | None:
        """Return why the action is invalid, or None if it is valid. A `Bilingual` reason is shown in Chinese too.

        Unless `timing` is TURNS, it is called ahead of the action's step, so it must ignore the state.
        """

    @abstractmethod
    def step(self, state: State, actions: Sequence[Action | None]) -> State:
        """Return the next state, given a checked action or None for each seat.

        Unless `timing` is TICKS, None from an acting seat is a timeout.
        """

    @abstractmethod
    def result(self, state: State) -> Result | None:
        """Return the result, or None while the match goes on."""

    @abstractmethod
    def counts(self, result: Result) -> bool:
        """Return whether a match with this result is listed and may change the ranking."""

    @abstractmethod
    def scene(self, state: State) -> Json:
        """Return the public data that no step changes, such as the map. It is sent once."""

    @abstractmethod
    def view(self, state: State, viewer: int | None) -> Json:
        """Return what the seat `viewer` may see now. A viewer of None is a live spectator."""

    def replay_view(self, state: State) -> Json:
        """Return what a replay shows of this state. The match is over, so nothing needs hiding."""
        return self.view(state, None)

    def merge(self, earlier: Action, later: Action) -> Action:
        """Combine two actions that a seat sent for the same step."""
        return later

    def series_options(self, seed: int) -> Json:
        """Return the options for one match of a series.

        Different seeds must give different starts, or two bots might play the same match over and over.
        """
        return {}

    def bot_input(self, state: State, seat: int) -> Json:
        """Return the argument of a bot's `move`."""
        return self.view(state, seat)

    def bot_action(self, answer: Any) -> Action:
        """Convert a bot's answer to an action, which `check` still has to accept."""
        return answer

    def describe_action(self, action: Action) -> str:
        """Return a valid action as a terminal shows it."""
        return str(action)

    def engine_position(self, state: State) -> list[int] | None:
        """Return a running state as `games.engine.Engine` takes it, or None if the game has no engine."""
        return None

    def convert_foreign_record(self, entry: Json) -> Json | None:
        """Convert another program's record to the fields of a `Record`, or return None if the format is unknown.

        Raises BadRecordError or pydantic's ValidationError if the format is known but the record is invalid.
        """
        return None
