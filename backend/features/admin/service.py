"""The operator's actions. They work on the database alone, whether or not a server is running."""

import secrets

from sqlalchemy import Row, delete, insert, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from backend.features.accounts.events import publish_logins_ended
from backend.features.accounts.names import name_key
from backend.features.accounts.passwords import hash_new_password
from backend.features.accounts.roles import Role, store_role
from backend.features.accounts.service import end_logins
from backend.features.accounts.tables import users
from backend.features.admin.broadcasts import Delivery, deliver
from backend.features.admin.events import LaddersEdited, NoticesEdited
from backend.features.notices.tables import notices
from backend.features.ranking.points import set_ranked
from backend.infra.cluster.events import publish
from backend.infra.db.database import Database
from backend.infra.errors import Reason, RefusedError
from backend.infra.text import one_line, paragraphs, require_storable
from backend.infra.timestamps import now

MAX_TITLE, MAX_NOTICE, MAX_BROADCAST = 100, 5000, 500
_EASY_TO_READ = "abcdefghjkmnpqrstuvwxyz23456789"


async def post_notice(database: Database, title: str, text: str) -> int:
    row = {
        "title": _required(title, "title", MAX_TITLE),
        "text": require_storable(paragraphs(text), "text", MAX_NOTICE),
    }
    async with database.write() as connection:
        # First, because its lock also makes notices commit in the order of their ids.
        await publish(connection, NoticesEdited())
        posted = await connection.execute(insert(notices).returning(notices.c.id), row | {"created_at": now()})
        return int(posted.scalar_one())


async def remove_notice(database: Database, notice_id: int) -> None:
    async with database.write() as connection:
        if not (await connection.execute(delete(notices).where(notices.c.id == notice_id))).rowcount:
            raise RefusedError(Reason.NO_SUCH_NOTICE)
        await publish(connection, NoticesEdited())


async def broadcast(database: Database, text: str) -> Delivery:
    return await deliver(database, _required(text, "text", MAX_BROADCAST))


async def reset_password(database: Database, name: str) -> tuple[str, bool]:
    """Set a random password and end the user's logins. Return the password, and whether the user is banned."""
    password = "-".join("".join(secrets.choice(_EASY_TO_READ) for _ in range(4)) for _ in range(3))
    password_hash = await hash_new_password(password, None)
    async with database.write() as connection:
        user = await _lock_user_by_name(connection, name)
        await connection.execute(update(users).where(users.c.id == user.id), {"password_hash": password_hash})
        await _end_logins(connection, user.id)
    return password, user.banned


async def set_banned(database: Database, name: str, banned: bool) -> bool:
    """Ban or unban a user. Return whether that changed anything."""
    async with database.write() as connection:
        user_id, was_banned = await _lock_user_by_name(connection, name)
        if was_banned == banned:
            return False
        change = {"banned": banned, "avatar_version": users.c.avatar_version + 1}
        await connection.execute(update(users).where(users.c.id == user_id).values(change))
        await set_ranked(connection, user_id, not banned)
        if banned:
            await _end_logins(connection, user_id)
        await publish(connection, LaddersEdited())
    return True


async def set_role(database: Database, name: str, role: Role) -> None:
    async with database.write() as connection:
        await store_role(connection, (await _lock_user_by_name(connection, name)).id, role)


def _required(text: str, field: str, limit: int) -> str:
    if line := require_storable(one_line(text), field, limit):
        return line
    raise RefusedError(Reason.INVALID, field, detail=f"the {field} is empty")


async def _lock_user_by_name(connection: AsyncConnection, name: str) -> Row[int, bool]:
    found = select(users.c.id, users.c.banned).where(users.c.name_key == name_key(require_storable(name, "name")))
    if user := (await connection.execute(found.with_for_update(key_share=True))).first():
        return user
    raise RefusedError(Reason.NO_SUCH_USER)


async def _end_logins(connection: AsyncConnection, user_id: int) -> None:
    await publish_logins_ended(connection, user_id, await end_logins(connection, user_id))
