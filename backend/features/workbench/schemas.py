"""The request and the reply of a trial."""

from typing import Annotated, Any

from pydantic import BaseModel, BeforeValidator, Field

from backend.infra.db.schema import MAX_ID
from botrunner.models import BotMove
from games.record import Setup

MAX_POSITION_STEPS = 300
"""More than a match has in any game that takes bots."""


class Position(BaseModel):
    match: int = Field(ge=1, le=MAX_ID)
    seat: int
    step: int = Field(ge=1, description="The step being decided.")


class GamePosition(BaseModel):
    """A position that needs no stored match: the start of a record, and the seat that is to move."""

    game: str
    rules: int
    setup: Setup
    inputs: list[list[Any]] = Field(max_length=MAX_POSITION_STEPS, fail_fast=True, description="The steps so far.")
    seat: int

    @property
    def step(self) -> int:
        """The step being decided."""
        return len(self.inputs) + 1


def _read_either(body: Any) -> Position | GamePosition:
    # A union would try both, and report the errors of the first under its class's name.
    whole = isinstance(body, dict) and "match" not in body and "step" not in body
    return (GamePosition if whole else Position).model_validate(body)


TrialPosition = Annotated[Position | GamePosition, BeforeValidator(_read_either)]


class Trial(BaseModel):
    version: int
    move: BotMove
    action: Any = Field(description="The answer as a record would have it. None after a fault.")
