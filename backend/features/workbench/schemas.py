"""The request and the reply of a trial."""

from pydantic import BaseModel, Field

from backend.infra.db.schema import MAX_ID
from botrunner.models import BotMove


class Position(BaseModel):
    match: int = Field(ge=1, le=MAX_ID)
    seat: int
    step: int = Field(ge=1, description="The step being decided.")


class Trial(BaseModel):
    version: int
    move: BotMove
