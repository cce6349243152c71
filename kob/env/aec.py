"""Gomoku as a PettingZoo AECEnv."""

from typing import Any

from pettingzoo import AECEnv  # type: ignore[import-untyped]

from games.interface import Action, Json
from kob.env.base import AGENTS, RENDERING, MultiAgentEnv, seat_of
from kob.env.encoding import GOMOKU
from kob.env.observation import Observation


class GomokuEnv(MultiAgentEnv, AECEnv[str, Observation, int | None]):  # type: ignore[misc]
    """The agents place stones in turn. A stone on a point that is taken loses."""

    metadata = {"name": "kob_gomoku_v0", "is_parallelizable": False, **RENDERING}  # noqa: RUF012

    def __init__(self, *, render_mode: str | None = None, openings: bool = False) -> None:
        super().__init__(GOMOKU, render_mode, openings)

    def reset(self, seed: int | None = None, options: Json | None = None) -> None:
        self._start(seed, options)
        self.agents = list(AGENTS)
        self.truncations = dict.fromkeys(AGENTS, False)
        self._skip_agent_selection = None
        self._update()

    def observe(self, agent: str) -> Observation:
        self._current()
        return self._observe(seat_of(agent))

    def step(self, action: Any) -> None:
        if self._result and self.agents:
            self._was_dead_step(action)
            return
        self._check_in_play()
        seat = seat_of(self.agent_selection)
        moves: list[Action | None] = [None, None]
        moves[seat] = self._legal(seat, GOMOKU.move(action))
        self._advance(moves)
        self._update()

    def _update(self) -> None:
        """Set the attributes that PettingZoo reads from the position."""
        self.agent_selection = AGENTS[self._acting_seats()[0]]
        self.terminations = dict.fromkeys(AGENTS, self._result is not None)
        self.rewards, self.infos = {}, {}
        for seat, agent in enumerate(AGENTS):
            self.rewards[agent], self.infos[agent] = self._outcome(seat)
        self._cumulative_rewards = dict(self.rewards)  # Only the last step has rewards.
        if self.render_mode == "human":
            self.render()
