"""The socket messages about logging in and about a match. `features.sockets.schemas` lists all messages."""

from collections.abc import Mapping, Sequence
from enum import IntEnum
from typing import Any, Literal

import orjson
from pydantic import BaseModel, ConfigDict, Field
from typing_extensions import TypedDict

from backend.infra.db.schema import MAX_ID
from backend.infra.errors import Problem
from backend.infra.identity import User
from backend.live.origins import MatchOrigin
from backend.live.schemas import MatchSummary, Player, UnratedReason
from botrunner.models import BotMove


class ClientModel(BaseModel):
    model_config = ConfigDict(strict=True)


class Hello(ClientModel):
    """The first message. The token travels here because URLs get logged."""

    type: Literal["hello"]
    token: str
    client: str = Field("", max_length=64, description="Any name by which this tab or program knows itself.")
    returning: bool = Field(
        False, description="An automatic reconnect. It takes the seat only if no other `client` holds it."
    )
    ping_ms: int | None = Field(
        None, ge=100, le=60_000, description="How often you will ping. Missing pings then count as a lost connection."
    )
    remote: bool = Field(
        False, description="You are a remote bot. Seats that you queue or practise for are marked, and get `bot_state`."
    )
    yields_to_remote: bool = Field(False, description="Take the seat only if no remote bot holds it.")


class Stop(ClientModel):
    """Ends a match in which no other user plays, with no result."""

    type: Literal["stop"]
    match: int


class Resign(ClientModel):
    """Gives the match up, in a game that allows it. If the others play on, `left` frees you for another."""

    type: Literal["resign"]
    match: int


class Pause(ClientModel):
    """For the only user in a match that has ticks."""

    type: Literal["pause"]
    match: int
    paused: bool


class Act(ClientModel):
    """Until the turn ends, a later action replaces this one. Unless the game has turns, `step` may be ahead."""

    type: Literal["act"]
    match: int
    step: int = Field(ge=-MAX_ID, le=MAX_ID)
    action: Any


class Fallback(ClientModel):
    """In a game with reports: played if no `act` comes for that step before its time runs out, or you resign."""

    type: Literal["fallback"]
    match: int
    step: int = Field(ge=1, le=MAX_ID)
    action: Any


class Ping(ClientModel):
    type: Literal["ping"]


# What the server sends is made of plain dicts: a frame is built for every turn of every match.
class Welcome(TypedDict):
    """Answers hello. If `match` is set, a match message follows."""

    type: Literal["welcome"]
    user: User
    match: int | None


class OpenTurn(TypedDict):
    """The step being decided. Times count from when the message was sent."""

    step: int
    seats: tuple[int, ...]
    starts_in_ms: int
    remaining_ms: int
    limit_ms: int
    pace_ms: int


class MatchState(TypedDict):
    """The whole match: at its start, when it halts or resumes, and when a player comes or goes. It replaces the rest.

    `turn` is null while a match cut by a failure of ours waits for its players, and once the last step is judged.
    `away` has the seats whose people are not connected, or have stopped pinging. `room` is its room's code, and only
    for its players.
    `unrated_reason` says why a match from the queue is not rated.
    """

    type: Literal["match"]
    match: int
    game: str
    origin: MatchOrigin
    rated: bool
    unrated_reason: UnratedReason | None
    room: str | None
    players: list[Player]
    away: list[int]
    paused: bool
    seat: int | None
    scene: dict[str, Any]
    step: int
    view: dict[str, Any]
    turn: OpenTurn | None
    pending: Any


class Frame(TypedDict):
    """A step was judged. After the last one `turn` is null, and an end message follows."""

    type: Literal["frame"]
    match: int
    step: int
    view: dict[str, Any]
    turn: OpenTurn | None


class BotMoved(TypedDict):
    """To the author alone, after each frame of a test run."""

    type: Literal["bot_move"]
    match: int
    seat: int
    move: BotMove


class BotState(TypedDict):
    """To a remote bot, after each match or frame message whose turn waits for it: what an uploaded bot would get."""

    type: Literal["bot_state"]
    match: int
    step: int
    state: dict[str, Any]


class End(TypedDict):
    """Sent once the result is stored."""

    type: Literal["end"]
    match: MatchSummary


class Left(TypedDict):
    """Answers resign, if the match goes on. No more of it is sent."""

    type: Literal["left"]
    match: int


class Pong(TypedDict):
    type: Literal["pong"]


class Error(TypedDict):
    type: Literal["error"]
    error: Problem


class Close(IntEnum):
    """The codes with which the server closes a socket."""

    TRY_AGAIN = 1013
    NOT_LOGGED_IN = 4401
    REPLACED = 4409
    TOO_FAST = 4429


class EncodedMessage:
    """An outgoing message that is encoded once, however many receive it."""

    __slots__ = ("encoded", "inputs")

    def __init__(self, message: Mapping[str, object] | bytes, inputs: Sequence[Sequence[Any]] | None = None) -> None:
        """Wrap a message, or its JSON. A MatchState comes with the match's `inputs` so far, which are not sent."""
        self.encoded = message if isinstance(message, bytes) else orjson.dumps(message, default=_as_json)
        self.inputs = inputs


def _as_json(model: BaseModel) -> Any:
    return model.model_dump(mode="json")
