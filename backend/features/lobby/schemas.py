"""The requests, replies and socket messages of the lobby."""

from typing import Annotated, Any, Literal

from pydantic import BaseModel, Field
from typing_extensions import TypedDict

from backend.infra.db.schema import MAX_ID
from backend.infra.games import DEFAULT_GAME
from backend.live.messages import ClientModel
from games.interface import Ranking, Timing

_BotId = Annotated[int | None, Field(ge=1, le=MAX_ID, description="The bot that plays for you; none to play by hand.")]


class JoinQueue(ClientModel):
    type: Literal["join_queue"]
    game: str = DEFAULT_GAME
    bot_id: _BotId = None


class LeaveQueue(ClientModel):
    """Leaves the queue, and cancels a test run that waits in line."""

    type: Literal["leave_queue"]


class Practice(ClientModel):
    """Starts an unrated match at once: against a house bot, or alone in a game with one seat."""

    type: Literal["practice"]
    game: str = DEFAULT_GAME
    bot_id: _BotId = None
    house: str | None = None
    options: dict[str, Any] = Field(default_factory=dict, description="The game's own.")
    ghost: int | None = Field(None, ge=1, le=MAX_ID, description="A run whose course to race. That sets no record.")


class TestRun(ClientModel):
    """Starts an unrated, unlisted match of one's own bot against a house bot, another own bot, or (neither) oneself.

    On a busy server it waits in line first, as GET /waiting shows. It is stopped if you stay disconnected.
    """

    type: Literal["test_run"]
    bot_id: int = Field(ge=1, le=MAX_ID)
    house: str | None = None
    other_bot_id: int | None = Field(None, ge=1, le=MAX_ID)


class Queued(TypedDict):
    type: Literal["queued"]
    game: str
    bot_id: int | None


class Unqueued(TypedDict):
    """Answers leave_queue. It also follows an error that says why the server took you out of the queue."""

    type: Literal["unqueued"]


class GameInfo(BaseModel):
    name: str
    seats: int = Field(description="A game with several has rooms.")
    fewest_seats: int
    timing: Timing
    ranking: Ranking | None = Field(description="A game with points has a queue.")
    resigns: bool
    characters: list[str]
    house_bots: list[str] = Field(description="Weakest first.")
    takes_bots: bool = Field(description="Whether users may upload bots for it.")


class QueueWait(BaseModel):
    seconds: int = Field(description="0 if you may join now.")


class CurrentMatch(BaseModel):
    id: int
    rated: bool


class UserActivity(BaseModel):
    match: CurrentMatch | None
    queued: str | None = Field(description="The game whose queue the user is in.")
    remote: bool = Field(description="Whether the user's remote bot is connected.")
