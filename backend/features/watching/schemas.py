"""The list of live matches, and the news that spectators are sent."""

from typing import Literal

from pydantic import BaseModel, Field
from typing_extensions import TypedDict

from backend.live.schemas import Player

LISTED = 50


class Activity(TypedDict):
    """To watchers: on connecting, and at most once a second when a count or the set of live matches has changed."""

    type: Literal["activity"]
    players_online: int
    matches_running: int


class LadderChanged(TypedDict):
    """To watchers, at most once a second."""

    type: Literal["ladder"]
    game: str


class Broadcast(TypedDict):
    """From the operator, to every socket. A client with two sockets can tell by `id` that it has seen it."""

    type: Literal["broadcast"]
    id: int
    text: str


class NoticesChanged(TypedDict):
    """To watchers."""

    type: Literal["notices"]


class UserChanged(TypedDict):
    """To watchers: that user has a new name or avatar, or was deleted and has none."""

    type: Literal["user"]
    id: int
    avatar: str | None


class MatchInPlay(BaseModel):
    id: int
    game: str
    rated: bool
    step: int
    players: list[Player]


class Live(BaseModel):
    players_online: int
    matches_running: int
    matches: list[MatchInPlay] = Field(description=f"Up to {LISTED}: rated ones first, then by their players' points.")
