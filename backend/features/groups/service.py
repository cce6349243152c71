"""Making, reading, changing and deleting groups."""

from collections.abc import Awaitable, Callable

from sqlalchemy import delete, insert, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from backend.features.accounts.locking import lock_account
from backend.features.accounts.roles import role_of
from backend.features.audit.schemas import StaffActionPage
from backend.features.audit.service import read_actions, record_action
from backend.features.groups.access import lock_as_staff, require_member, require_staff
from backend.features.groups.codes import new_code
from backend.features.groups.limits import MAX_GROUP_NAME
from backend.features.groups.reasons import GroupReason
from backend.features.groups.schemas import Group, GroupChange
from backend.features.groups.store import add_member, groups_of, read_group
from backend.features.groups.tables import groups, members
from backend.features.league.schemas import LeaguePage
from backend.features.league.service import LeagueService
from backend.infra.clients.redaction import RedactionClient
from backend.infra.db.database import Database
from backend.infra.errors import RefusedError
from backend.infra.text import one_line, require_storable
from backend.infra.timestamps import now

GroupHook = Callable[[AsyncConnection, int], Awaitable[None]]
"""A function that runs in the transaction that deletes a group, before its rows go. It gets the group's id."""
_SWITCH_ACTIONS = {
    "joining_open": {True: "open_joining", False: "close_joining"},
    "asks_for_details": {True: "ask_for_details", False: "stop_asking_for_details"},
}


class GroupService:
    def __init__(self, database: Database, league: LeagueService, redaction: RedactionClient) -> None:
        self._database, self._league, self._redaction = database, league, redaction
        self.on_deleting: list[GroupHook] = []

    async def create(self, user_id: int, typed_name: str) -> Group:
        name = await self._checked_name(user_id, typed_name)
        row = {"name": name, "join_code": new_code(), "created_at": now()}
        async with self._database.write() as connection:
            await lock_account(connection, user_id)
            group_id = (await connection.execute(insert(groups).returning(groups.c.id), row)).scalar_one()
            await add_member(connection, group_id, user_id, staff=True)
            await record_action(connection, user_id, "create_group", subject=name, group_id=group_id)
            return await read_group(connection, group_id, user_id)

    async def of_user(self, user_id: int) -> list[Group]:
        async with self._database.read() as connection:
            return await groups_of(connection, user_id)

    async def get(self, user_id: int, group_id: int) -> Group:
        async with self._database.read() as connection:
            return await read_group(connection, group_id, user_id)

    async def league_table(self, user_id: int, group_id: int, game: str, size: int, cursor: str | None) -> LeaguePage:
        async with self._database.read() as connection:
            await require_member(connection, group_id, user_id)
        owners = select(members.c.user_id).where(members.c.group_id == group_id)
        return await self._league.page(game, size, cursor, owners)

    async def actions(self, user_id: int, group_id: int, cursor: str | None) -> StaffActionPage:
        async with self._database.read() as connection:
            await require_staff(connection, group_id, user_id)
            return await read_actions(connection, cursor, group_id=group_id)

    async def change(self, user_id: int, group_id: int, change: GroupChange) -> Group:
        wanted = change.model_dump(exclude_none=True)
        if change.name is not None:
            wanted["name"] = await self._checked_name(user_id, change.name)
        async with self._database.write() as connection:
            await lock_as_staff(connection, group_id, user_id)
            for column, value in wanted.items():
                differing = update(groups).where(groups.c.id == group_id, groups.c[column] != value)
                if (await connection.execute(differing, {column: value})).rowcount:
                    action, subject = (
                        ("rename_group", value) if column == "name" else (_SWITCH_ACTIONS[column][value], "")
                    )
                    await record_action(connection, user_id, action, subject=subject, group_id=group_id)
            return await read_group(connection, group_id, user_id)

    async def replace_code(self, user_id: int, group_id: int) -> Group:
        async with self._database.write() as connection:
            await lock_as_staff(connection, group_id, user_id)
            await connection.execute(update(groups).where(groups.c.id == group_id), {"join_code": new_code()})
            await record_action(connection, user_id, "replace_join_code", group_id=group_id)
            return await read_group(connection, group_id, user_id)

    async def delete(self, user_id: int, group_id: int) -> None:
        async def delete_as_staff(connection: AsyncConnection) -> None:
            await lock_as_staff(connection, group_id, user_id)
            name = await self._delete(connection, group_id)
            await record_action(connection, user_id, "delete_group", subject=name, group_id=group_id)

        await self._database.write_deletion(delete_as_staff)
        await self._database.purge_deleted()

    async def leave_all(self, connection: AsyncConnection, user_id: int) -> None:
        """Settle the groups of an account that is being deleted.

        A group with nobody else in it goes too. One that loses its last staff is closed for joining and waits for a
        site admin: promoting a student would show them the others' details and code.
        """
        own = select(members.c.group_id).where(members.c.user_id == user_id)
        locked = select(groups.c.id).where(groups.c.id.in_(own)).order_by(groups.c.id).with_for_update(key_share=True)
        for group_id in (await connection.scalars(locked)).all():
            others = select(members.c.staff).where(members.c.group_id == group_id, members.c.user_id != user_id)
            staff_flags = (await connection.scalars(others.distinct())).all()
            if not staff_flags:
                await self._delete(connection, group_id)
            elif not any(staff_flags):
                await connection.execute(update(groups).where(groups.c.id == group_id), {"joining_open": False})

    async def _delete(self, connection: AsyncConnection, group_id: int) -> str:
        """Delete the group with all that hangs on it, and return its name."""
        this_group = groups.c.id == group_id
        # The strongest lock, so that nothing is added to the group behind the hooks.
        name: str = (await connection.execute(select(groups.c.name).where(this_group).with_for_update())).scalar_one()
        for hook in self.on_deleting:
            await hook(connection, group_id)
        await connection.execute(delete(groups).where(this_group))
        return name

    async def _checked_name(self, user_id: int, typed: str) -> str:
        """Tidy a name, and refuse an abusive one unless a teacher chose it. Masking would spoil "王老师的 2 班"."""
        if not (name := one_line(require_storable(typed.strip(), "name", MAX_GROUP_NAME))):
            raise RefusedError(GroupReason.GROUP_NAME_EMPTY, "name")
        async with self._database.read() as connection:
            role = await role_of(connection, user_id)
        if role == "user" and await self._redaction.is_abusive(name):
            raise RefusedError(GroupReason.GROUP_NAME_ABUSIVE, "name")
        return name
