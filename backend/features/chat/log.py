"""Names chat channels, and stores and reads their lines and notices."""

from sqlalchemy import insert, select, true
from sqlalchemy.ext.asyncio import AsyncConnection

from backend.features.accounts.tables import USER_COLUMNS, users
from backend.features.chat.schemas import SHOWN_LINES, SHOWN_NOTICES, ChatLine, ChatLog, ChatNotice, Notice
from backend.features.chat.tables import chat_lines
from backend.infra.db.database import Database, upsert
from backend.infra.identity import user_of
from backend.infra.timestamps import now

_NEWEST_FIRST = (
    select(chat_lines, *USER_COLUMNS)
    .outerjoin(users)
    .where(users.c.banned.is_not(true()))
    .order_by(chat_lines.c.id.desc())
)


def room_channel(code: str) -> str:
    return f"room:{code}"


def match_channel(match_id: int) -> str:
    return f"match:{match_id}"


def spectator_channel(match_id: int) -> str:
    return f"stands:{match_id}"


async def add_line(connection: AsyncConnection, channel: str, user_id: int, text: str, key: str | None) -> None:
    """Store a line, unless the user has one with this key in the channel."""
    await connection.execute(
        upsert(connection, chat_lines).on_conflict_do_nothing(index_elements=["key", "user_id", "channel"]),
        {"channel": channel, "user_id": user_id, "text": text, "key": key, "created_at": now()},
    )


async def add_notice(connection: AsyncConnection, channel: str, kind: Notice, user_id: int | None = None) -> None:
    await connection.execute(
        insert(chat_lines), {"channel": channel, "user_id": user_id, "notice": kind.value, "created_at": now()}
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
