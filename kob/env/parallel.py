"""Snake as a PettingZoo ParallelEnv."""

from typing import Any

from pettingzoo import ParallelEnv  # type: ignore[import-untyped]

from games.interface import Json
from kob.env.base import AGENTS, RENDERING, MultiAgentEnv
from kob.env.encoding import SNAKE
from kob.env.observation import Observation

_BLUE, _RED = AGENTS


class SnakeEnv(MultiAgentEnv, ParallelEnv[str, Observation, int]):  # type: ignore[misc]
    """Both snakes move on each step, and the episode ends for both when one crashes."""

    metadata = {"name": "kob_snake_v0", **RENDERING}  # noqa: RUF012

    def __init__(self, *, render_mode: str | None = None) -> None:
        super().__init__(SNAKE, render_mode)

    def reset(
        self, seed: int | None = None, options: Json | None = None
    ) -> tuple[dict[str, Observation], dict[str, Json]]:
        self._start(seed, options)
        self.agents = [_BLUE, _RED]
        if self.render_mode == "human":
            self.render()
        return {_BLUE: self._observe(0), _RED: self._observe(1)}, {_BLUE: {}, _RED: {}}

    def step(
        self, actions: dict[str, Any]
    ) -> tuple[dict[str, Observation], dict[str, float], dict[str, bool], dict[str, bool], dict[str, Json]]:
        self._check_in_play()
        try:
            self._advance([SNAKE.move(actions[_BLUE]), SNAKE.move(actions[_RED])])
        except KeyError as error:
            raise ValueError(f"A step needs an action for each agent, and has none for {error}.") from None
        if over := self._result is not None:
            self.agents = []
        if self.render_mode == "human":
            self.render()
        (blue_reward, blue_info), (red_reward, red_info) = self._outcome(0), self._outcome(1)
        return (
            {_BLUE: self._observe(0), _RED: self._observe(1)},
            {_BLUE: blue_reward, _RED: red_reward},
            {_BLUE: over, _RED: over},
            {_BLUE: False, _RED: False},
            {_BLUE: blue_info, _RED: red_info},
        )
