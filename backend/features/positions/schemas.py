"""The requests and replies of test positions."""

from datetime import datetime
from typing import Any, Literal

from pydantic import BaseModel, Field

from backend.features.workbench.schemas import GamePosition
from botrunner.models import Fault

MAX_POSITIONS, MAX_NOTE = 20, 200
_MAX_RIGHT_MOVES = 256  # More than any position has.


class PositionNote(BaseModel):
    note: str = Field(description=f"One line of up to {MAX_NOTE} characters.")


class NewPosition(BaseModel):
    position: GamePosition
    right_moves: list[Any] = Field(min_length=1, max_length=_MAX_RIGHT_MOVES, description="Actions, best first.")
    played: Any = Field(None, description="The mistake that was played here, if any.")
    note: str = ""


class PositionCheck(BaseModel):
    """What one version did in a test position."""

    version: int
    verdict: Literal["right", "wrong", "fault"]
    action: Any = Field(description="None after a fault.")
    answer: str = Field(description="The start of the bot's answer, as JSON.")
    fault: Fault | None
    detail: str = Field(description="The end of the stack trace, or the limit that was passed.")


class KeptPosition(BaseModel):
    id: int
    position: GamePosition
    scene: dict[str, Any]
    view: dict[str, Any]
    right_moves: list[Any]
    played: Any
    note: str
    created_at: datetime
    check: PositionCheck | None = Field(description="Of the version that plays. None until that has been checked.")
    previous: PositionCheck | None = Field(description="Of the last version before it that was checked here.")


class KeptPositions(BaseModel):
    version: int | None = Field(description="The version that plays, and so is checked. None if none compiles.")
    limit: int = Field(description="The most positions that a bot may have.")
    items: list[KeptPosition] = Field(description="Oldest first.")
