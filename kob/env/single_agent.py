"""Snake or Gomoku against a fixed opponent, as a Gymnasium environment."""

from collections.abc import Sequence
from typing import Any

import gymnasium
import numpy as np
from numpy.typing import NDArray

from games.interface import Action, HouseBot, Json
from kob.env.base import RENDERING, MatchEnv, as_json
from kob.env.encoding import encoding_of
from kob.env.observation import Observation


class SingleAgentEnv(MatchEnv, gymnasium.Env[Observation, Any]):
    """The agent holds one seat, and a step includes the opponent's move."""

    metadata = dict(RENDERING)  # noqa: RUF012
    seat: int
    """The agent's seat in this episode."""

    def __init__(
        self,
        game: str = "snake",
        *,
        opponent: str | HouseBot = "easy",
        seat: int | None = None,
        openings: bool = False,
        render_mode: str | None = None,
    ) -> None:
        """`opponent` is a house bot's name or a bot's `move`. Without a `seat`, one is drawn for each episode."""
        encoding = encoding_of(game)
        super().__init__(encoding, render_mode, openings)
        if not callable(opponent):
            opponent = str(opponent).strip().lower().removeprefix("house:")
            if opponent not in encoding.game.house_bots:
                raise ValueError(f"There is no house bot called {opponent!r}; try {', '.join(encoding.game.house)}.")
        if seat not in (None, 0, 1):
            raise ValueError(f"seat is 0, 1 or None, not {seat!r}.")
        self._opponent, self._fixed_seat = opponent, seat
        self.observation_space = encoding.observation_space()
        self.action_space = encoding.action_space()

    def reset(self, *, seed: int | None = None, options: Json | None = None) -> tuple[Observation, Json]:
        super().reset(seed=seed)
        self._start(seed, options)
        drawn = self._chance.below(2)  # Drawn even if unused, so that a seed gives the same maps for any `seat`.
        self.seat = drawn if self._fixed_seat is None else int(self._fixed_seat)
        self._play_opponents_turn()
        if self._result:
            raise ValueError("The opponent's first move ended the match before the agent could move.")
        if self.render_mode == "human":
            self.render()
        return self._observe(self.seat), {}

    def step(self, action: Any) -> tuple[Observation, float, bool, bool, Json]:
        self._check_in_play()
        self._play(self._legal(self.seat, self._encoding.move(action)))
        self._play_opponents_turn()
        if self.render_mode == "human":
            self.render()
        reward, info = self._outcome(self.seat)
        return self._observe(self.seat), reward, self._result is not None, False, info

    def action_masks(self) -> NDArray[np.bool_]:
        """Return the action mask, under the name by which sb3-contrib's MaskablePPO asks for it."""
        self._current()
        return self._observe(self.seat)["action_mask"].astype(np.bool_)

    def bot_state(self) -> Json:
        """Return the `state` that a bot's `move` would be given in the agent's seat."""
        self._current()
        return self._bot_state(self.seat)

    def _names(self) -> Sequence[str]:
        opponent = "opponent" if callable(self._opponent) else f"house:{self._opponent}"
        return (opponent, "agent") if self.seat else ("agent", opponent)

    def _play_opponents_turn(self) -> None:
        if not self._result and self.seat not in self._acting_seats():
            self._play(None)

    def _play(self, move: Action | None) -> None:
        """Play one step of the match with the agent's move, and the opponent's if it has one to make."""
        reply = self._opponents_move() if 1 - self.seat in self._acting_seats() else None
        self._advance([reply, move] if self.seat else [move, reply])

    def _opponents_move(self) -> Action | None:
        game, seat = self._encoding.game, 1 - self.seat
        if callable(self._opponent):
            answer = as_json(self._opponent(self._bot_state(seat)))
        else:
            answer = game.house_bots[self._opponent](game.bot_input(self._position, seat))
        return self._legal(seat, game.bot_action(answer))
