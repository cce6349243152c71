"""What all the environments share: the match that an episode plays, its rendering and its record."""

import secrets
import sys
import time
import warnings
from collections.abc import Sequence
from operator import index, methodcaller
from pathlib import Path
from typing import Any

import orjson
from gymnasium.error import ResetNeeded

from games.chance import MAX_SEED, Chance
from games.interface import Action, Json, Result
from games.record import Record, RecordedPlayer, Setup
from kob.env.encoding import Encoding
from kob.env.observation import Observation
from kob.env.rendering import Image, as_image, as_text

AGENTS = ("player_0", "player_1")
"""By seat."""
RENDERING = {"render_modes": ["human", "ansi", "rgb_array"], "render_fps": 5}
_NO_MOVE = "timeout"  # The rules' cause for any missing move. There is no clock here, so the move was invalid.
_CLEAR_SCREEN = "\x1b[H\x1b[2J"


class MatchEnv:
    """Plays one match after another through the game's own rules. Each subclass adds a library's interface."""

    metadata: dict[str, Any]

    def __init__(self, encoding: Encoding, render_mode: str | None, openings: bool = False) -> None:
        if render_mode not in (None, *self.metadata["render_modes"]):
            raise ValueError(f"render_mode is one of {self.metadata['render_modes']} or None, not {render_mode!r}.")
        self.render_mode = render_mode
        self._encoding = encoding
        self._openings = openings
        self._chance = Chance(secrets.randbits(64))
        self._position: Any = None
        self._result: Result | None = None

    def render(self) -> str | Image | None:
        """Return the board as text (`ansi`) or as an image (`rgb_array`), or print it (`human`)."""
        if self.render_mode is None:
            warnings.warn("render() does nothing, as the environment was made without a render_mode.", stacklevel=2)
            return None
        grid = self._encoding.draw(self._current())
        if self.render_mode == "rgb_array":
            return as_image(grid)
        if self.render_mode == "ansi":
            return as_text(grid)
        if sys.stdout.isatty():
            print(_CLEAR_SCREEN + as_text(grid), flush=True)
            time.sleep(1 / self.metadata["render_fps"])
        else:
            print(as_text(grid))
        return None

    def close(self) -> None:
        """Do nothing, as an environment holds no window, file or process."""

    def save_record(self, path: str | Path) -> None:
        """Write the episode that has just ended as a record, which `kob view` and `kob verify` open."""
        if self._result is None:
            raise RuntimeError("Only a finished episode has a record. Save it after its last step, before reset().")
        game = self._encoding.game
        faults = ["invalid" if cause == _NO_MOVE else None for cause in self._result.causes]
        record = Record(
            game=game.name,
            rules=game.rules,
            setup=Setup(seed=self._seed, seats=game.seats, options=self._options),
            players=[RecordedPlayer(name=name, fault=fault) for name, fault in zip(self._names(), faults, strict=True)],
            inputs=self._inputs,
            result=self._result,
        )
        Path(path).write_text(record.model_dump_json() + "\n", encoding="utf-8")

    def _names(self) -> Sequence[str]:
        """Return the players' names for a record, by seat."""
        return AGENTS

    def _start(self, seed: int | None, options: Json | None) -> None:
        """Start a match. A seed fixes it and all that follow. Raises ValueError if an option's value is invalid."""
        game, option = self._encoding.game, self._encoding.option
        if seed is not None:
            self._chance = Chance(index(seed))
        match_seed = self._chance.below(MAX_SEED)
        chosen = game.series_options(match_seed) if self._openings else {}
        if options:
            if unknown := options.keys() - {option}:  # PettingZoo's tests demand that these be accepted.
                warnings.warn(f"reset() ignores {unknown}; the only option is {option!r}.", stacklevel=3)
            if option in options:
                chosen = {option: as_json(options[option])}
        self._position = game.start(match_seed, game.seats, chosen)
        self._seed, self._options, self._result = match_seed, chosen, None
        self._inputs: list[list[Action | None]] = []

    def _current(self) -> Any:
        if self._position is None:
            raise ResetNeeded("Call reset() first.")
        return self._position

    def _check_in_play(self) -> None:
        if self._position is None or self._result:
            raise ResetNeeded("No episode is under way. Call reset().")

    def _advance(self, moves: list[Action | None]) -> None:
        """Play one step, given each seat's legal move or None."""
        game = self._encoding.game
        self._position = game.step(self._position, moves)
        self._result = game.result(self._position)
        self._inputs.append(moves)

    def _legal(self, seat: int, move: Action) -> Action | None:
        """Return the move, or None if the rules refuse it. That loses the match, as it does for a bot on the site."""
        return None if self._encoding.game.check(self._position, seat, move) else move

    def _acting_seats(self) -> tuple[int, ...]:
        return self._encoding.game.turn(self._position).seats

    def _bot_state(self, seat: int) -> Json:
        state: Json = as_json(self._encoding.game.bot_input(self._current(), seat))
        return state

    def _observe(self, seat: int) -> Observation:
        return self._encoding.observe(self._encoding.game.bot_input(self._position, seat))

    def _outcome(self, seat: int) -> tuple[float, Json]:
        """Return the seat's reward and info for the last step."""
        if (result := self._result) is None:
            return 0.0, {}
        cause = result.causes[seat]
        return float(result.places[1 - seat] - result.places[seat]), {
            "cause": "invalid" if cause == _NO_MOVE else cause
        }


class MultiAgentEnv(MatchEnv):
    """The agents and their spaces, which PettingZoo's two interfaces have in common."""

    def __init__(self, encoding: Encoding, render_mode: str | None, openings: bool = False) -> None:
        super().__init__(encoding, render_mode, openings)
        self.possible_agents = list(AGENTS)
        self.agents: list[str] = []
        self.observation_spaces: dict[str, Any] = {agent: encoding.observation_space() for agent in AGENTS}
        self.action_spaces: dict[str, Any] = {agent: encoding.action_space() for agent in AGENTS}

    def observation_space(self, agent: str) -> Any:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> Any:
        return self.action_spaces[agent]

    def bot_state(self, agent: str) -> Json:
        """Return the `state` that a bot's `move` would be given in this agent's seat."""
        return self._bot_state(seat_of(agent))


def seat_of(agent: str) -> int:
    if agent not in AGENTS:
        raise ValueError(f"The agents are {' and '.join(AGENTS)}, not {agent!r}.")
    return AGENTS.index(agent)


def as_json(value: Any) -> Any:
    """Return a copy with lists for tuples and plain numbers for numpy's, as a bot or a record would have it."""
    # orjson itself takes only contiguous arrays, which a row of numpy.argwhere is not.
    return orjson.loads(orjson.dumps(value, methodcaller("tolist")))
