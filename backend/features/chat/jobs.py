"""Deletes old chat lines."""

from datetime import timedelta
from functools import partial

from sqlalchemy import delete

from backend.features.chat.tables import chat_lines
from backend.infra.background import SWEEP_SECONDS, Background
from backend.infra.db.database import Database
from backend.infra.timestamps import now

KEPT = timedelta(days=1)


async def sweep_chat(database: Database) -> None:
    old = delete(chat_lines).where(chat_lines.c.created_at < now() - KEPT)
    await database.write_deletion(lambda connection: connection.execute(old))


async def schedule(background: Background, database: Database) -> None:
    await sweep_chat(database)
    background.repeat(SWEEP_SECONDS, partial(sweep_chat, database), leader_only=True)
