"""Asks a match's bots for their moves, in the background."""

import asyncio
import logging
from collections.abc import Callable, Mapping
from typing import Any

from backend.infra.background import Background
from backend.infra.clients.service_client import ServiceDownError
from backend.live.interfaces import BotMoves
from games.interface import Action

log = logging.getLogger(__name__)
BotActions = Mapping[int, Action | None]


class BotRequest:
    """One match's request for moves. `on_answer` gets the actions by seat, or None after a failure of ours."""

    def __init__(
        self, match_id: int, bots: BotMoves, background: Background, on_answer: Callable[[BotActions | None], None]
    ) -> None:
        self._match_id, self._bots, self._background, self._on_answer = match_id, bots, background, on_answer
        self._task: asyncio.Task[None] | None = None

    @property
    def unanswered(self) -> bool:
        return self._task is not None

    def send(self, state: Any, step: int, seats: list[int]) -> None:
        self._task = self._background.spawn(self._ask(state, step, seats))

    def cancel(self) -> None:
        if self._task:
            self._task.cancel()
        self._task = None

    async def _ask(self, state: Any, step: int, seats: list[int]) -> None:
        actions = None
        try:
            actions = await self._bots.actions(state, step, seats)
        except ServiceDownError:
            log.warning("Match %d is void: its bots could not be run", self._match_id)
        except Exception:
            log.exception("Match %d is void: asking its bots failed", self._match_id)
        self._task = None
        # A bot whose memory we wiped is not to blame if it then fails.
        if actions is not None and any(actions[seat] is None and seat in self._bots.restarted for seat in seats):
            actions = None
        self._on_answer(actions)
