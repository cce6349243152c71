"""Who may see and run a group. To an outsider it does not exist."""

from typing import Literal

from sqlalchemy import select
from sqlalchemy.ext.asyncio import AsyncConnection

from backend.features.accounts.roles import role_of
from backend.features.groups.reasons import GroupReason
from backend.features.groups.tables import groups, members
from backend.infra.errors import RefusedError

GroupRole = Literal["staff", "member"]


async def group_role(connection: AsyncConnection, group_id: int, user_id: int) -> GroupRole | None:
    """Return the user's role in the group, or None for an outsider. A site admin is staff of every group."""
    own_row = (members.c.group_id == groups.c.id) & (members.c.user_id == user_id)
    found = select(members.c.staff).select_from(groups.outerjoin(members, own_row)).where(groups.c.id == group_id)
    if not (row := (await connection.execute(found)).first()):
        return None
    if row.staff or await role_of(connection, user_id) == "admin":
        return "staff"
    return None if row.staff is None else "member"


async def require_member(connection: AsyncConnection, group_id: int, user_id: int) -> GroupRole:
    if role := await group_role(connection, group_id, user_id):
        return role
    raise RefusedError(GroupReason.NO_SUCH_GROUP)


async def require_staff(connection: AsyncConnection, group_id: int, user_id: int) -> None:
    if await require_member(connection, group_id, user_id) != "staff":
        raise RefusedError(GroupReason.NOT_GROUP_STAFF)


async def lock_group(connection: AsyncConnection, group_id: int) -> None:
    """Serialise changes to a group and its members. Take it after `lock_account`, and before checking a role."""
    await connection.execute(select(groups.c.id).where(groups.c.id == group_id).with_for_update(key_share=True))


async def lock_as_staff(connection: AsyncConnection, group_id: int, user_id: int) -> None:
    await lock_group(connection, group_id)
    await require_staff(connection, group_id, user_id)
