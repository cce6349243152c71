"""Reads groups as a user sees them, and adds and drops members."""

from collections.abc import Collection
from typing import NamedTuple

from sqlalchemy import ColumnElement, delete, func, insert, select, union_all
from sqlalchemy.ext.asyncio import AsyncConnection

from backend.features.accounts.roles import role_of
from backend.features.groups.limits import MAX_GROUPS, MAX_MEMBERS
from backend.features.groups.reasons import GroupReason
from backend.features.groups.schemas import Group
from backend.features.groups.tables import former_members, groups, members
from backend.infra.errors import RefusedError
from backend.infra.timestamps import now

_everyone = members.alias()
_SIZE = select(func.count()).where(_everyone.c.group_id == groups.c.id).scalar_subquery()
_HAS_STAFF = select(_everyone).where(_everyone.c.group_id == groups.c.id, _everyone.c.staff).exists()
_KEPT_COLUMNS = "group_id", "user_id", "real_name", "student_id"


class NameAndId(NamedTuple):
    real_name: str | None = None
    student_id: str | None = None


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
    """Add a user who is not a member, within the limits. The account and the group must be locked.

    Someone who comes back gets the name and ID that they had, since only staff may change those.
    """
    if await _count(connection, members.c.user_id == user_id) >= MAX_GROUPS:
        raise RefusedError(GroupReason.TOO_MANY_GROUPS, limit=MAX_GROUPS)
    if await _count(connection, members.c.group_id == group_id) >= MAX_MEMBERS:
        raise RefusedError(GroupReason.GROUP_FULL, limit=MAX_MEMBERS)
    back = delete(former_members).filter_by(group_id=group_id, user_id=user_id).returning(former_members)
    earlier = (await connection.execute(back)).mappings().first()
    row = {"group_id": group_id, "user_id": user_id, "staff": staff, "joined_at": now(), **details}
    await connection.execute(insert(members), row | {key: value for key, value in (earlier or {}).items() if value})


async def drop_members(connection: AsyncConnection, group_id: int, user_ids: Collection[int]) -> None:
    """End memberships, and keep their names and IDs. The group must be locked."""
    theirs = members.c.group_id == group_id, members.c.user_id.in_(user_ids)
    named = members.c.real_name.is_not(None) | members.c.student_id.is_not(None)
    kept = select(*members.c[_KEPT_COLUMNS]).where(*theirs, named)
    await connection.execute(insert(former_members).from_select(_KEPT_COLUMNS, kept))
    await connection.execute(delete(members).where(*theirs))


async def names_and_ids(connection: AsyncConnection, group_id: int | None) -> dict[int, NameAndId]:
    """Return those of a group's present and former members, by user id. They are for its staff alone."""
    found = (select(*each.c[_KEPT_COLUMNS]).where(each.c.group_id == group_id) for each in (members, former_members))
    return {
        row.user_id: NameAndId(row.real_name, row.student_id) for row in await connection.execute(union_all(*found))
    }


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
