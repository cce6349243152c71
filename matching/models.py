"""The matching service's request and reply."""

from pydantic import BaseModel, Field
from pydantic.dataclasses import dataclass


# Not a model, whose dict and set for each ticket would make a long queue slow to read and to collect.
@dataclass(slots=True)
class Ticket:
    """One waiting player."""

    player: int
    points: int
    waited_ms: int = Field(ge=0)


class Waiting(BaseModel):
    """The request: everyone who waits for one game."""

    tickets: list[Ticket]


class Groups(BaseModel):
    """The reply: the players of each match to start."""

    groups: list[list[int]]
