"""Listing, editing and removing a group's members."""

from typing import Any

from sqlalchemy import Row, delete, func, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from backend.features.accounts.tables import USER_COLUMNS, users
from backend.features.audit.service import record_action
from backend.features.groups.access import GroupRole, lock_as_staff, lock_group, require_member, require_staff
from backend.features.groups.details import checked_details
from backend.features.groups.reasons import GroupReason
from backend.features.groups.schemas import Member, MemberDetails
from backend.features.groups.store import drop_members
from backend.features.groups.tables import members, removals
from backend.infra.db.database import Database, upsert
from backend.infra.errors import RefusedError
from backend.infra.identity import User, user_of
from backend.infra.timestamps import now

_MEMBERS = select(members, *USER_COLUMNS).join(users)


class MemberService:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def of_group(self, caller_id: int, group_id: int) -> list[Member]:
        # By user name: the order of joining could be that of a roster, which is sorted by student ID.
        found = _MEMBERS.where(members.c.group_id == group_id).order_by(members.c.staff.desc(), users.c.name_key)
        async with self._database.read() as connection:
            is_staff = await require_member(connection, group_id, caller_id) == "staff"
            return [_member_of(row, with_details=is_staff) for row in await connection.execute(found)]

    async def edit(self, caller_id: int, group_id: int, user_id: int, details: MemberDetails) -> Member:
        async with self._database.write() as connection:
            await lock_as_staff(connection, group_id, caller_id)
            member = await _find(connection, group_id, user_id)
            if change := {key: new for key, new in checked_details(details).items() if new != getattr(member, key)}:
                if student_id := change.get("student_id"):
                    await _refuse_if_taken(connection, member, student_id)
                await connection.execute(update(members).filter_by(group_id=group_id, user_id=user_id), change)
                await record_action(connection, caller_id, "edit_member", user_id=user_id, group_id=group_id)
            return _member_of(await _find(connection, group_id, user_id), with_details=True)

    async def set_role(self, caller_id: int, group_id: int, user_id: int, role: GroupRole) -> None:
        async with self._database.write() as connection:
            await lock_as_staff(connection, group_id, caller_id)
            member, staff = await _find(connection, group_id, user_id), role == "staff"
            if member.staff != staff:
                await _refuse_if_last_staff(connection, member)
                await connection.execute(
                    update(members).filter_by(group_id=group_id, user_id=user_id), {"staff": staff}
                )
                action = "add_group_staff" if staff else "remove_group_staff"
                await record_action(connection, caller_id, action, user_id=user_id, group_id=group_id)

    async def remove(self, caller_id: int, group_id: int, user_id: int) -> None:
        """Leave the group, or as staff remove someone else, who then cannot join again."""
        leaving = user_id == caller_id
        async with self._database.write() as connection:
            await lock_group(connection, group_id)
            await (require_member if leaving else require_staff)(connection, group_id, caller_id)
            member = await _find(connection, group_id, user_id)
            await _refuse_if_last_staff(connection, member)
            await drop_members(connection, group_id, [user_id])
            if not leaving:
                row = {"group_id": group_id, "user_id": user_id, "removed_at": now()}
                await connection.execute(upsert(connection, removals).on_conflict_do_nothing(), row)
                await record_action(connection, caller_id, "remove_member", user_id=user_id, group_id=group_id)
            elif member.staff:
                await record_action(connection, caller_id, "remove_group_staff", user_id=user_id, group_id=group_id)

    async def removed(self, caller_id: int, group_id: int) -> list[User]:
        back_in = select(members.c.user_id).where(members.c.group_id == group_id)  # By a roster.
        found = select(users.c.id, *USER_COLUMNS).join(removals).order_by(removals.c.removed_at.desc())
        async with self._database.read() as connection:
            await require_staff(connection, group_id, caller_id)
            rows = await connection.execute(found.where(removals.c.group_id == group_id, users.c.id.not_in(back_in)))
            return [user_of(*row) for row in rows]

    async def let_back(self, caller_id: int, group_id: int, user_id: int) -> None:
        async with self._database.write() as connection:
            await lock_as_staff(connection, group_id, caller_id)
            if (await connection.execute(delete(removals).filter_by(group_id=group_id, user_id=user_id))).rowcount:
                await record_action(connection, caller_id, "let_member_back", user_id=user_id, group_id=group_id)


async def _find(connection: AsyncConnection, group_id: int, user_id: int) -> Row[Any]:
    found = _MEMBERS.where(members.c.group_id == group_id, members.c.user_id == user_id)
    if member := (await connection.execute(found)).first():
        return member
    raise RefusedError(GroupReason.NO_SUCH_MEMBER)


async def _refuse_if_last_staff(connection: AsyncConnection, member: Row[Any]) -> None:
    staff = select(func.count()).where(members.c.group_id == member.group_id, members.c.staff)
    if member.staff and await connection.scalar(staff) == 1:
        raise RefusedError(GroupReason.LAST_GROUP_STAFF)


async def _refuse_if_taken(connection: AsyncConnection, member: Row[Any], student_id: str) -> None:
    others = _MEMBERS.where(members.c.group_id == member.group_id, members.c.user_id != member.user_id)
    same_id = func.lower(members.c.student_id) == func.lower(student_id)
    if other := (await connection.execute(others.where(same_id))).first():
        raise RefusedError(GroupReason.STUDENT_ID_TAKEN, "student_id", username=other.name)


def _member_of(row: Row[Any], *, with_details: bool) -> Member:
    return Member(
        user=user_of(row.user_id, row.name, row.avatar_version),
        role="staff" if row.staff else "member",
        joined_at=row.joined_at,
        details=MemberDetails.model_validate(row, from_attributes=True) if with_details else None,
    )
