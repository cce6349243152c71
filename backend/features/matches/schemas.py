"""The replies of the match routes."""

from typing import Any

from pydantic import BaseModel, Field

from backend.live.schemas import MatchSummary
from botrunner.models import BotMove
from games.record import Record


class MatchPage(BaseModel):
    items: list[MatchSummary]
    next: str | None


class OwnMatch(MatchSummary):
    your_seats: list[int] = Field(description="With `bot_id`, only that bot's.")


class OwnMatchPage(BaseModel):
    items: list[OwnMatch]
    next: str | None


class Replay(BaseModel):
    match: MatchSummary | None = Field(description="None for a replay of a file.")
    record: Record
    scene: dict[str, Any]
    pace_ms: int = Field(description="The least that a step lasted when it was played.")
    frames: list[dict[str, Any]] = Field(description="The start, then the view after each step.")


class ExplainedMove(BotMove):
    input: dict[str, Any] = Field(description="Exactly what the bot was given.")


class BotLog(BaseModel):
    seat: int
    bot_id: int | None = Field(description="None for another's bot. It may have been deleted since.")
    moves: list[ExplainedMove]
