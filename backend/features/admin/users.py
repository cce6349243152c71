"""What an admin does to users.

A user is given by id or by name. `by` is the admin's id, or None for `kob admin`. The operator may remove the last
admin, since they can make another.
"""

from collections.abc import Iterable
from typing import Any

from sqlalchemy import Row, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from backend.features.accounts.events import AccountChanged, publish_logins_ended
from backend.features.accounts.managed import reset_account
from backend.features.accounts.names import name_key, validate_name
from backend.features.accounts.passwords import NO_PASSWORD, hash_new_password
from backend.features.accounts.roles import Role, require_other_admin, store_role
from backend.features.accounts.rows import AccountHook, add_user, store_name
from backend.features.accounts.service import end_logins
from backend.features.accounts.sign_in_links import issue_link
from backend.features.accounts.tables import users
from backend.features.admin.events import LaddersEdited
from backend.features.admin.reasons import AdminReason
from backend.features.admin.schemas import ManagedUser, ManagedUserPage, NewUser, UserFilter, UserLink
from backend.features.audit.service import record_action
from backend.features.ranking.points import set_ranked
from backend.infra.cluster.events import publish
from backend.infra.codes import random_code
from backend.infra.db.database import Database
from backend.infra.errors import Reason, RefusedError
from backend.infra.identity import user_of
from backend.infra.paging import read_cursor, write_cursor
from backend.infra.text import one_line, require_storable

PAGE_SIZE, MAX_REASON = 25, 500


async def find_users(database: Database, search: str, only: UserFilter | None, cursor: str | None) -> ManagedUserPage:
    """Return a page of the users whose names contain `search`, compared as names are."""
    key, found = name_key(require_storable(search, "search")), select(users)
    if only:
        found = found.where(users.c.banned.is_(True) if only == "banned" else users.c.role == only)
    others = found.order_by(users.c.id.desc()).limit(PAGE_SIZE + 1)
    if key:
        others = others.where(users.c.name_key.contains(key, autoescape=True), users.c.name_key != key)
    if cursor:
        others = others.where(users.c.id < read_cursor(cursor)[1])
    async with database.read() as connection:
        exact = (await connection.execute(found.where(users.c.name_key == key))).all() if key and not cursor else []
        rows = (await connection.execute(others)).all()
    items = [_managed(row) for row in (*exact, *rows[:PAGE_SIZE])]
    return ManagedUserPage(items=items, next=write_cursor(0, items[-1].id) if rows[PAGE_SIZE:] else None)


async def create_user(database: Database, form: NewUser, on_created: Iterable[AccountHook], by: int) -> UserLink:
    async with database.write() as connection:
        user = await add_user(connection, validate_name(form.username), NO_PASSWORD, on_created)
        await store_role(connection, user.id, form.role)
        await record_action(connection, by, "create_user", user_id=user.id, subject=form.role)
        return UserLink(user=user, **(await issue_link(connection, user.id))._asdict())


async def rename(database: Database, user_id: int, typed: str, by: int) -> None:
    async with database.write() as connection:
        user = await _lock_user(connection, user_id)
        if (name := validate_name(typed, user.name)) != user.name:
            await store_name(connection, user.id, name)
            await record_action(connection, by, "rename_user", user_id=user.id)
            await publish(connection, AccountChanged(user=user.id))


async def set_role(database: Database, who: int | str, role: Role, by: int | None = None) -> None:
    async with database.write() as connection:
        if by and isinstance(who, int) and role != "admin":
            await require_other_admin(connection, who)
        user = await _lock_user(connection, who)
        if user.role != role:
            await store_role(connection, user.id, role)
            await record_action(connection, by, "set_role", user_id=user.id, subject=role)


async def reset_password(database: Database, who: int | str, by: int | None = None) -> tuple[str, bool]:
    """Set a random password and end the user's logins. Return the password, and whether the user is banned."""
    _refuse_own_account(who, by)
    password = "-".join(random_code(4).lower() for _ in range(3))
    password_hash = await hash_new_password(password, None)
    async with database.write() as connection:
        user = await _lock_user(connection, who)
        await connection.execute(update(users).where(users.c.id == user.id), {"password_hash": password_hash})
        await record_action(connection, by, "reset_password", user_id=user.id)
        await _end_logins(connection, user.id)
    return password, user.banned


async def reset_with_link(database: Database, user_id: int, by: int) -> UserLink:
    _refuse_own_account(user_id, by)
    async with database.write() as connection:
        if (user := await _lock_user(connection, user_id)).banned:
            raise RefusedError(AdminReason.USER_BANNED)
        await record_action(connection, by, "reset_account", user_id=user.id)
        link = await reset_account(connection, user.id, by_admin=True)
    return UserLink(user=user_of(user.id, user.name, user.avatar_version), **link._asdict())


async def set_banned(database: Database, who: int | str, banned: bool, by: int | None = None, reason: str = "") -> bool:
    """Ban or unban a user. Return whether that changed anything."""
    _refuse_own_account(who, by)
    reason = require_storable(one_line(reason), "reason", MAX_REASON)
    async with database.write() as connection:
        if by and isinstance(who, int) and banned:
            await require_other_admin(connection, who)
        user = await _lock_user(connection, who)
        if user.banned == banned:
            return False
        change = {"banned": banned, "avatar_version": users.c.avatar_version + 1}
        await connection.execute(update(users).where(users.c.id == user.id).values(change))
        await set_ranked(connection, user.id, not banned)
        await record_action(connection, by, "ban" if banned else "unban", user_id=user.id, reason=reason)
        if banned:
            await _end_logins(connection, user.id)
        await publish(connection, LaddersEdited())
    return True


def _refuse_own_account(who: int | str, by: int | None) -> None:
    if who == by:
        raise RefusedError(AdminReason.OWN_ACCOUNT)


def _managed(row: Row[Any]) -> ManagedUser:
    shown = user_of(row.id, row.name, row.avatar_version).model_dump()
    return ManagedUser(**row._asdict() | shown, has_password=row.password_hash != NO_PASSWORD)


async def _lock_user(connection: AsyncConnection, who: int | str) -> Row[Any]:
    whose = users.c.id == who if isinstance(who, int) else users.c.name_key == name_key(require_storable(who, "name"))
    if user := (await connection.execute(select(users).where(whose).with_for_update(key_share=True))).first():
        return user
    raise RefusedError(Reason.NO_SUCH_USER)


async def _end_logins(connection: AsyncConnection, user_id: int) -> None:
    await publish_logins_ended(connection, user_id, await end_logins(connection, user_id))
