"""The requests, replies and socket messages of chat."""

from datetime import datetime
from enum import StrEnum
from typing import Literal

from pydantic import BaseModel, Field
from typing_extensions import TypedDict

from backend.infra.identity import User

SHOWN_LINES, SHOWN_NOTICES = 50, 20


class Changed(TypedDict):
    """To the followers of a channel: fetch its chat again, and for a room the room."""

    type: Literal["changed"]
    channel: str


class Notice(StrEnum):
    SAT = "sat"
    LEFT = "left"
    STARTED = "started"
    NOT_STARTED = "not_started"
    REMATCH = "rematch"
    DECLINED = "declined"
    WITHDRAWN = "withdrawn"
    KICKED = "kicked"
    LET_BACK = "let_back"
    CHANGED = "changed"
    QUEUED = "queued"
    PLAYING = "playing"
    PLAYED = "played"
    DISCONNECTED = "disconnected"
    BOT_UNUSABLE = "bot_unusable"
    RUNNER_DOWN = "runner_down"


class ChatLine(BaseModel):
    id: int
    user: User
    text: str = Field(description="Masked by the redaction service.")
    created_at: datetime


class ChatNotice(BaseModel):
    id: int
    kind: Notice
    user: User | None
    created_at: datetime


class ChatLog(BaseModel):
    lines: list[ChatLine] = Field(description=f"The latest {SHOWN_LINES}, oldest first.")
    notices: list[ChatNotice] = Field(description=f"The latest {SHOWN_NOTICES}, likewise.")


class Saying(BaseModel):
    text: str
    key: str | None = Field(
        default=None,
        pattern=r"^[A-Za-z0-9_-]{1,64}$",
        description="Your own name for this line. If you send it to this chat again, the line is stored only once.",
    )
