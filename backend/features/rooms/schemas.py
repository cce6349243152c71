"""The requests and replies of the room routes."""

from enum import StrEnum
from typing import Any

from pydantic import BaseModel, Field

from backend.infra.db.schema import MAX_ID
from backend.infra.games import DEFAULT_GAME
from backend.infra.identity import User
from backend.live.schemas import Status

_AUTOMATIC = "Made for a rematch or a quick match. Such a room is replaced by later ones once it is not in use."


class RoomSettings(BaseModel):
    size: int | None = Field(None, description="How many seats. By default the most that the game has.")
    options: dict[str, Any] = Field(default_factory=dict, description="The game's own.")


class NewRoom(RoomSettings):
    game: str = DEFAULT_GAME
    character: str | None = Field(None, description="The host's, who takes the first seat by hand.")
    house: list[str] = Field(default_factory=list, max_length=100, description="House bots, for the last seats.")
    automatic: bool = Field(False, description=_AUTOMATIC)


class Sitter(BaseModel):
    """With neither a bot nor a house bot, you sit down yourself."""

    bot_id: int | None = Field(None, ge=1, le=MAX_ID)
    house: str | None = Field(None, description="Only the host seats these.")
    character: str | None = Field(None, description="For a game that has characters. By default its first.")
    remote: bool = Field(False, description="A bot on your own machine will play, through your socket.")


class Readiness(BaseModel):
    ready: bool
    version: int | None = Field(
        None, description="Of the room as you saw it. Refused if its settings or line-up have changed since."
    )


class Holdup(StrEnum):
    """Why a user's Ready or an offer of a rematch ended. Each is also a kind of chat notice."""

    QUEUED = "queued"
    PLAYING = "playing"
    PLAYED = "played"
    DISCONNECTED = "disconnected"
    BOT_UNUSABLE = "bot_unusable"
    RUNNER_DOWN = "runner_down"
    NOT_STARTED = "not_started"
    DECLINED = "declined"
    WITHDRAWN = "withdrawn"

    @property
    def personal(self) -> bool:
        """Whether the cause lies with the user, and not with the server."""
        return self not in (Holdup.RUNNER_DOWN, Holdup.NOT_STARTED)


class RoomBot(BaseModel):
    id: int
    title: str | None = Field(description="Masked by the redaction service; none if that was down.")


class RoomSeat(BaseModel):
    user: User | None
    bot: RoomBot | None
    remote: bool
    house: str | None
    character: str | None
    ready: bool
    holdup: Holdup | None


class Room(BaseModel):
    code: str
    game: str
    host: User
    options: dict[str, Any]
    seats: list[RoomSeat | None] = Field(description="A match starts once all are taken and ready.")
    kicked: list[User] = Field(description="They cannot sit down or chat here until the host lets them back.")
    automatic: bool = Field(description=_AUTOMATIC)
    match: int | None = Field(description="The latest that was started here.")
    version: int = Field(description="A later state of the room has a higher one.")

    def seats_of(self, user_id: int) -> list[RoomSeat]:
        return [seat for seat in self.seats if seat and seat.user and seat.user.id == user_id]


class Rematch(BaseModel):
    room: Room | None = Field(description="Where it would be played. Those who are ready there have offered it.")
    possible: bool = Field(description="False once a player has left the room, or an account or a bot is gone.")


class RoomMatch(BaseModel):
    id: int
    game: str
    status: Status
    playing: bool = Field(description="Whether the caller still has their seat in it.")
