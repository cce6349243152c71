"""A group's notices. They are not masked: only staff write them, and they hold dates, rooms and phone numbers."""

from typing import Any

from sqlalchemy import Row, delete, func, insert, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from backend.features.accounts.tables import USER_COLUMNS, users
from backend.features.audit.service import record_action
from backend.features.groups.access import lock_as_staff, require_member
from backend.features.groups.limits import MAX_NOTICE, MAX_NOTICES
from backend.features.groups.reasons import GroupReason
from backend.features.groups.schemas import GroupNotice
from backend.features.groups.tables import group_notices
from backend.infra.db.database import Database
from backend.infra.errors import Reason, RefusedError
from backend.infra.identity import user_of
from backend.infra.text import paragraphs, require_storable
from backend.infra.timestamps import now

_NOTICES = select(group_notices, *USER_COLUMNS).outerjoin(users).order_by(group_notices.c.id.desc())


class GroupNoticeService:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def of_group(self, user_id: int, group_id: int) -> list[GroupNotice]:
        async with self._database.read() as connection:
            await require_member(connection, group_id, user_id)
            rows = await connection.execute(_NOTICES.where(group_notices.c.group_id == group_id))
            return [_notice_of(row) for row in rows]

    async def post(self, user_id: int, group_id: int, typed: str) -> GroupNotice:
        posted = select(func.count()).where(group_notices.c.group_id == group_id)
        async with self._database.write() as connection:
            await lock_as_staff(connection, group_id, user_id)
            row = {"group_id": group_id, "author_id": user_id, "text": _checked_text(typed), "created_at": now()}
            if (await connection.execute(posted)).scalar_one() >= MAX_NOTICES:
                raise RefusedError(GroupReason.TOO_MANY_NOTICES, limit=MAX_NOTICES)
            added = await connection.execute(insert(group_notices).returning(group_notices.c.id), row)
            notice = await _read(connection, added.scalar_one())
            await record_action(connection, user_id, "post_group_notice", group_id=group_id)
            return notice

    async def edit(self, user_id: int, group_id: int, notice_id: int, typed: str) -> GroupNotice:
        change = update(group_notices).filter_by(id=notice_id, group_id=group_id)
        async with self._database.write() as connection:
            await lock_as_staff(connection, group_id, user_id)
            if not (await connection.execute(change, {"text": _checked_text(typed), "edited_at": now()})).rowcount:
                raise RefusedError(Reason.NO_SUCH_NOTICE)
            await record_action(connection, user_id, "edit_group_notice", group_id=group_id)
            return await _read(connection, notice_id)

    async def delete(self, user_id: int, group_id: int, notice_id: int) -> None:
        async with self._database.write() as connection:
            await lock_as_staff(connection, group_id, user_id)
            if not (
                await connection.execute(delete(group_notices).filter_by(id=notice_id, group_id=group_id))
            ).rowcount:
                raise RefusedError(Reason.NO_SUCH_NOTICE)
            await record_action(connection, user_id, "delete_group_notice", group_id=group_id)


def _checked_text(typed: str) -> str:
    if text := require_storable(paragraphs(typed), "text", MAX_NOTICE):
        return text
    raise RefusedError(GroupReason.NOTICE_EMPTY, "text")


async def _read(connection: AsyncConnection, notice_id: int) -> GroupNotice:
    return _notice_of((await connection.execute(_NOTICES.where(group_notices.c.id == notice_id))).one())


def _notice_of(row: Row[Any]) -> GroupNotice:
    author = user_of(row.author_id, row.name, row.avatar_version) if row.author_id else None
    return GroupNotice(id=row.id, author=author, text=row.text, created_at=row.created_at, edited_at=row.edited_at)
