"""The matching service's request and reply."""

from pydantic import BaseModel, Field


class Ticket(BaseModel):
    player: int
    points: int
    waited_ms: int = Field(ge=0)


class Waiting(BaseModel):
    """POST /groups: everyone who waits for one game."""

    tickets: list[Ticket]


class Groups(BaseModel):
    groups: list[list[int]]
