"""The closed set of messages for each direction of the two sockets."""

from typing import Annotated, Literal

from pydantic import Field

from backend.features.chat.schemas import Changed
from backend.features.lobby.schemas import JoinQueue, LeaveQueue, Practice, Queued, TestRun, Unqueued
from backend.features.watching.schemas import Activity, Broadcast, LadderChanged, NoticesChanged, UserChanged
from backend.infra.db.schema import MAX_ID
from backend.live.messages import (
    Act,
    BotMoved,
    BotState,
    ClientModel,
    End,
    Error,
    Fallback,
    Frame,
    Hello,
    Left,
    MatchState,
    Pause,
    Ping,
    Pong,
    Resign,
    Stop,
    Welcome,
)

ClientMessage = Annotated[
    Hello | JoinQueue | LeaveQueue | Practice | TestRun | Stop | Resign | Pause | Act | Fallback | Ping,
    Field(discriminator="type"),
]


class WatcherHello(ClientModel):
    """Optional on the watching socket. It only counts the user as online, and takes no seat."""

    type: Literal["hello"]
    token: str


class Watch(ClientModel):
    """Follows one live match, in place of any before it; null follows none."""

    type: Literal["watch"]
    match: int | None = Field(ge=0, le=MAX_ID)


class Follow(ClientModel):
    """Asks for `changed` messages about these channels, in place of any before."""

    type: Literal["follow"]
    channels: list[Annotated[str, Field(max_length=32)]] = Field(
        max_length=8, description="Each is `room:CODE`, `match:ID` or `stands:ID`."
    )


WatcherMessage = Annotated[WatcherHello | Watch | Follow | Ping, Field(discriminator="type")]
_News = Activity | LadderChanged | Broadcast | NoticesChanged | UserChanged | Changed
ServerMessage = (
    Welcome | Queued | Unqueued | MatchState | Frame | BotMoved | BotState | End | Left | Pong | Error | _News
)
