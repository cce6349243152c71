"""Who may read a match. All are public but those of tournaments, which decide that themselves."""

from typing import NamedTuple

from sqlalchemy import ColumnElement
from sqlalchemy.ext.asyncio import AsyncConnection

from backend.features.matches.tables import matches
from backend.live.origins import MatchOrigin

IS_PUBLIC = matches.c.origin != MatchOrigin.TOURNAMENT.value


class LogTerms(NamedTuple):
    reads_all: bool = False
    """Whether the viewer reads the logs of others' bots too."""
    move_ms: int | None = None
    """The time that the bots had for a move, if not the game's own."""


class Visibility:
    """Shows public matches only. Tournaments extend it."""

    def condition(self, viewer: int | None) -> ColumnElement[bool]:
        """Return the condition on `matches` for those that a user, or with None a visitor, may see."""
        return IS_PUBLIC

    async def log_terms(self, connection: AsyncConnection, match_id: int, viewer: int) -> LogTerms:
        return LogTerms()
