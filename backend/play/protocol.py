"""The messages of /api/v1/ws and /api/v1/ws/watch, a closed set for each direction."""

from collections.abc import Sequence
from enum import IntEnum
from typing import Annotated, Any, Literal, Self

import orjson
from pydantic import BaseModel, ConfigDict, Field, TypeAdapter
from typing_extensions import TypedDict

from backend.accounts.models import User
from backend.database import MAX_ID
from backend.known_games import FRONT_DOOR
from backend.records.models import MatchSummary, Origin, Player, UnratedReason
from backend.refusals import Problem
from botrunner.models import BotMove

_BotId = Annotated[int | None, Field(ge=1, le=MAX_ID, description="The bot that plays for you; none to play by hand.")]


class _FromClient(BaseModel):
    model_config = ConfigDict(strict=True)


class Hello(_FromClient):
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


class JoinQueue(_FromClient):
    type: Literal["join_queue"]
    game: str = FRONT_DOOR
    bot_id: _BotId = None


class LeaveQueue(_FromClient):
    type: Literal["leave_queue"]


class Practice(_FromClient):
    """Starts an unrated match at once: against a house bot, or alone in a game with one seat."""

    type: Literal["practice"]
    game: str = FRONT_DOOR
    bot_id: _BotId = None
    house: str | None = None
    options: dict[str, Any] = Field(default_factory=dict, description="The game's own.")
    ghost: int | None = Field(None, ge=1, le=MAX_ID, description="A run whose course to race. That sets no record.")


class TestRun(_FromClient):
    """Starts an unrated, unlisted match of one's own bot against a house bot, another own bot, or (neither) oneself."""

    type: Literal["test_run"]
    bot_id: int = Field(ge=1, le=MAX_ID)
    house: str | None = None
    other_bot_id: int | None = Field(None, ge=1, le=MAX_ID)


class Stop(_FromClient):
    """Ends a match in which no other user plays, with no result."""

    type: Literal["stop"]
    match: int


class Resign(_FromClient):
    """Gives the match up, in a game that allows it. If the others play on, `left` frees you for another."""

    type: Literal["resign"]
    match: int


class Pause(_FromClient):
    """For the only user in a match that has ticks."""

    type: Literal["pause"]
    match: int
    paused: bool


class Act(_FromClient):
    """Until the turn ends, a later action replaces this one. Unless the game has turns, `step` may be ahead."""

    type: Literal["act"]
    match: int
    step: int = Field(ge=-MAX_ID, le=MAX_ID)
    action: Any


class Fallback(_FromClient):
    """In a game with reports: played if no `act` comes for that step before its time runs out, or you resign."""

    type: Literal["fallback"]
    match: int
    step: int = Field(ge=1, le=MAX_ID)
    action: Any


class Ping(_FromClient):
    type: Literal["ping"]


ClientMessage = Annotated[
    Hello | JoinQueue | LeaveQueue | Practice | TestRun | Stop | Resign | Pause | Act | Fallback | Ping,
    Field(discriminator="type"),
]


class WatcherHello(_FromClient):
    """Optional on the watching socket. It only counts the user as online, and takes no seat."""

    type: Literal["hello"]
    token: str


class Watch(_FromClient):
    """Follows one live match, in place of any before it; null follows none."""

    type: Literal["watch"]
    match: int | None = Field(ge=0, le=MAX_ID)


class Follow(_FromClient):
    """Asks for `changed` messages about these channels, in place of any before."""

    type: Literal["follow"]
    channels: list[Annotated[str, Field(max_length=32)]] = Field(
        max_length=8, description="Each is `room:CODE`, `match:ID` or `stands:ID`."
    )


WatcherMessage = Annotated[WatcherHello | Watch | Follow | Ping, Field(discriminator="type")]


# What the server sends is made of plain dicts: a frame is built for every turn of every match.
class Welcome(TypedDict):
    """Answers hello. If `match` is set, a match message follows."""

    type: Literal["welcome"]
    user: User
    match: int | None


class Queued(TypedDict):
    type: Literal["queued"]
    game: str
    bot_id: int | None


class Unqueued(TypedDict):
    """Answers leave_queue. It also follows an error that says why the server took you out of the queue."""

    type: Literal["unqueued"]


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
    `away` has the seats whose people are not connected. `room` is its room's code, and only for its players.
    `unrated_reason` says why a match from the queue is not rated.
    """

    type: Literal["match"]
    match: int
    game: str
    origin: Origin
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


class End(TypedDict):
    """Sent once the result is stored."""

    type: Literal["end"]
    match: MatchSummary


class Left(TypedDict):
    """Answers resign, if the match goes on. No more of it is sent."""

    type: Literal["left"]
    match: int


class Changed(TypedDict):
    """To the followers of a channel: fetch its chat again, and for a room the room."""

    type: Literal["changed"]
    channel: str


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
    """To watchers: that user was renamed or deleted."""

    type: Literal["user"]
    id: int


class Pong(TypedDict):
    type: Literal["pong"]


class Error(TypedDict):
    type: Literal["error"]
    error: Problem


_News = Activity | LadderChanged | Broadcast | NoticesChanged | UserChanged | Changed
ServerMessage = Welcome | Queued | Unqueued | MatchState | Frame | BotMoved | End | Left | Pong | Error | _News


class Close(IntEnum):
    TRY_AGAIN = 1013
    NOT_LOGGED_IN = 4401
    REPLACED = 4409
    TOO_FAST = 4429


_SERVER_MESSAGES: TypeAdapter[ServerMessage] = TypeAdapter(ServerMessage)


class Envelope:
    """A message that is encoded once, however many receive it."""

    __slots__ = ("_encoded", "_message", "inputs")

    def __init__(self, message: ServerMessage | None, inputs: Sequence[Sequence[Any]] | None = None) -> None:
        """With a whole match come its `inputs` so far, which are not part of the message."""
        self._message, self._encoded, self.inputs = message, b"", inputs

    @classmethod
    def of_text(cls, text: str, inputs: Sequence[Sequence[Any]] | None) -> Self:
        envelope = cls(None, inputs)
        envelope._encoded = text.encode()
        return envelope

    def message(self) -> ServerMessage:
        self._message = self._message or _SERVER_MESSAGES.validate_json(self._encoded)
        return self._message

    def encoded(self) -> bytes:
        self._encoded = self._encoded or orjson.dumps(self._message, default=_as_json)
        return self._encoded


def _as_json(model: BaseModel) -> Any:
    return model.model_dump(mode="json")
