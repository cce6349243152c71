"""Reads groups as a user sees them, and adds members."""

from sqlalchemy import ColumnElement, func, insert, select
from sqlalchemy.ext.asyncio import AsyncConnection

from backend.features.accounts.roles import role_of
from backend.features.groups.limits import MAX_GROUPS, MAX_MEMBERS
from backend.features.groups.reasons import GroupReason
from backend.features.groups.schemas import Group
from backend.features.groups.tables import groups, members
from backend.infra.errors import RefusedError
from backend.infra.timestamps import now

_everyone = members.alias()
_SIZE = select(func.count()).where(_everyone.c.group_id == groups.c.id).scalar_subquery()
_HAS_STAFF = select(_everyone).where(_everyone.c.group_id == groups.c.id, _everyone.c.staff).exists()


async def read_group(connection: AsyncConnection, group_id: int, user_id: int) -> Group:
    if found := await _read(connection, user_id, groups.c.id == group_id):
        return found[0]
    raise RefusedError(GroupReason.NO_SUCH_GROUP)


async def groups_of(connection: AsyncConnection, user_id: int) -> list[Group]:
    """Return the user's groups, newest first. A site admin also gets those without staff, to appoint some."""
    return await _read(connection, user_id, members.c.user_id.is_not(None) | ~_HAS_STAFF)


async def add_member(
    connection: AsyncConnection, group_id: int, user_id: int, *, staff: bool = False, **details: str | None
) -> None:
    """Add a user who is not a member, within the limits. The account and the group must be locked."""
    if await _count(connection, members.c.user_id == user_id) >= MAX_GROUPS:
        raise RefusedError(GroupReason.TOO_MANY_GROUPS, limit=MAX_GROUPS)
    if await _count(connection, members.c.group_id == group_id) >= MAX_MEMBERS:
        raise RefusedError(GroupReason.GROUP_FULL, limit=MAX_MEMBERS)
    row = {"group_id": group_id, "user_id": user_id, "staff": staff, "joined_at": now(), **details}
    await connection.execute(insert(members), row)


async def _count(connection: AsyncConnection, which: ColumnElement[bool]) -> int:
    return (await connection.execute(select(func.count()).where(which))).scalar_one()


async def _read(connection: AsyncConnection, user_id: int, which: ColumnElement[bool]) -> list[Group]:
    is_admin = await role_of(connection, user_id) == "admin"
    own_row = (members.c.group_id == groups.c.id) & (members.c.user_id == user_id)
    own_columns = members.c["staff", "real_name", "student_id"]
    found = select(groups, *own_columns, _SIZE.label("size"), _HAS_STAFF.label("has_staff"))
    found = found.select_from(groups.join(members, own_row, isouter=is_admin)).where(which)
    return [
        Group(
            id=row.id,
            name=row.name,
            role="staff" if (is_staff := is_admin or row.staff) else "member",
            joined=row.staff is not None,
            members=row.size,
            has_staff=row.has_staff,
            join_code=row.join_code if is_staff else None,
            joining_open=row.joining_open,
            asks_for_details=row.asks_for_details,
            details_missing=row.asks_for_details and not is_staff and not (row.real_name and row.student_id),
            created_at=row.created_at,
        )
        for row in await connection.execute(found.order_by(groups.c.id.desc()))
    ]
