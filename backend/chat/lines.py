"""A channel's latest lines and notices."""

from datetime import datetime, timedelta
from enum import StrEnum

from pydantic import BaseModel, Field
from sqlalchemy import delete, insert, select, true
from sqlalchemy.ext.asyncio import AsyncConnection

from backend.accounts.models import User, user_of
from backend.accounts.tables import USER_COLUMNS, users
from backend.chat.tables import chat_lines
from backend.database import Database, now

SHOWN_LINES, SHOWN_NOTICES = 50, 20
KEPT = timedelta(days=1)


class Notice(StrEnum):
    SAT = "sat"
    LEFT = "left"
    STARTED = "started"
    NOT_STARTED = "not_started"
    REMATCH = "rematch"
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


def room_channel(code: str) -> str:
    return f"room:{code}"


def match_channel(match_id: int) -> str:
    return f"match:{match_id}"


def stands_channel(match_id: int) -> str:
    return f"stands:{match_id}"


async def add_line(connection: AsyncConnection, channel: str, user_id: int, text: str) -> None:
    await connection.execute(
        insert(chat_lines), {"channel": channel, "user_id": user_id, "text": text, "created_at": now()}
    )


async def add_notice(connection: AsyncConnection, channel: str, kind: Notice, user_id: int | None = None) -> None:
    await connection.execute(
        insert(chat_lines), {"channel": channel, "user_id": user_id, "notice": kind.value, "created_at": now()}
    )


_NEWEST_FIRST = (
    select(chat_lines, *USER_COLUMNS)
    .outerjoin(users)
    .where(users.c.banned.is_not(true()))
    .order_by(chat_lines.c.id.desc())
)


async def read_log(database: Database, channel: str) -> ChatLog:
    found = _NEWEST_FIRST.where(chat_lines.c.channel == channel)
    async with database.read() as connection:
        lines = (await connection.execute(found.where(chat_lines.c.notice.is_(None)).limit(SHOWN_LINES))).all()
        notices = (await connection.execute(found.where(chat_lines.c.notice.is_not(None)).limit(SHOWN_NOTICES))).all()
    who = {row.user_id: user_of(row.user_id, row.name, row.avatar_version) for row in (*lines, *notices) if row.user_id}
    return ChatLog(
        lines=[
            ChatLine(id=row.id, user=who[row.user_id], text=row.text, created_at=row.created_at) for row in lines[::-1]
        ],
        notices=[
            ChatNotice(id=row.id, kind=row.notice, user=who.get(row.user_id), created_at=row.created_at)
            for row in notices[::-1]
        ],
    )


async def sweep_chat(database: Database) -> None:
    old = delete(chat_lines).where(chat_lines.c.created_at < now() - KEPT)
    await database.write_giving_way(lambda connection: connection.execute(old))
