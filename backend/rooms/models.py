from typing import Any

from pydantic import BaseModel, Field

from backend.accounts.models import User
from backend.database import MAX_ID
from backend.known_games import FRONT_DOOR


class RoomSettings(BaseModel):
    size: int | None = Field(None, description="How many seats. By default the most that the game has.")
    options: dict[str, Any] = Field(default_factory=dict, description="The game's own.")


class NewRoom(RoomSettings):
    game: str = FRONT_DOOR
    character: str | None = Field(None, description="The host's, who takes the first seat by hand.")
    house: list[str] = Field(default_factory=list, max_length=100, description="House bots, for the last seats.")


class Sitter(BaseModel):
    """With neither a bot nor a house bot, you sit down yourself."""

    bot_id: int | None = Field(None, ge=1, le=MAX_ID)
    house: str | None = Field(None, description="Only the host seats these.")
    character: str | None = Field(None, description="For a game that has characters. By default its first.")


class Readiness(BaseModel):
    ready: bool


class RoomBot(BaseModel):
    id: int
    title: str | None = Field(description="Masked by the redaction service; none if that was down.")


class RoomSeat(BaseModel):
    user: User | None
    bot: RoomBot | None
    house: str | None
    character: str | None
    ready: bool


class Room(BaseModel):
    code: str
    game: str
    host: User
    options: dict[str, Any]
    seats: list[RoomSeat | None] = Field(description="A match starts once all are taken and ready.")
    match: int | None = Field(description="The latest that was started here.")
    version: int = Field(description="A later state of the room has a higher one.")
