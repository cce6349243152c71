"""Joining a group by its code."""

from typing import Any

from sqlalchemy import Row, Select, func, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from backend.features.accounts.locking import lock_account
from backend.features.groups.access import lock_group, require_member
from backend.features.groups.codes import read_code
from backend.features.groups.details import required_details
from backend.features.groups.reasons import GroupReason
from backend.features.groups.schemas import Group, GroupInvitation, JoinRequest, OwnDetails
from backend.features.groups.store import add_member, read_group
from backend.features.groups.tables import groups, members, removals
from backend.infra.db.database import Database
from backend.infra.errors import RefusedError
from backend.infra.rate_limits import Limit, RateLimiter


class JoiningService:
    def __init__(self, database: Database, rate_limiter: RateLimiter) -> None:
        self._database, self._rate_limiter = database, rate_limiter

    async def preview(self, user_id: int | None, code: str, address: str) -> GroupInvitation:
        """Tell the holder of a code what they would join, or refuse as joining would."""
        async with self._database.read() as connection:
            group = await self._find(connection, _with_code(code), address)
            is_member = await _check_admission(connection, group, user_id)
        return GroupInvitation(
            code=group.join_code,
            name=group.name,
            asks_for_details=group.asks_for_details,
            group_id=group.id if is_member else None,
        )

    async def join(self, user_id: int, request: JoinRequest, address: str) -> Group:
        """Add the user to the group. Joining again changes nothing."""
        async with self._database.write() as connection:
            await lock_account(connection, user_id)
            group = await self._find(connection, _with_code(request.code).with_for_update(key_share=True), address)
            if not await _check_admission(connection, group, user_id):
                details = required_details(request) if group.asks_for_details else {}
                await add_member(connection, group.id, user_id, staff=False, **details)
            return await read_group(connection, group.id, user_id)

    async def give_details(self, user_id: int, group_id: int, details: OwnDetails) -> Group:
        """Fill in what the group lacks. Only staff can change what it has, since grades go by it."""
        async with self._database.write() as connection:
            await lock_group(connection, group_id)
            await require_member(connection, group_id, user_id)
            filled = {key: func.coalesce(members.c[key], value) for key, value in required_details(details).items()}
            await connection.execute(update(members).filter_by(group_id=group_id, user_id=user_id).values(filled))
            return await read_group(connection, group_id, user_id)

    async def _find(self, connection: AsyncConnection, found: Select[Any], address: str) -> Row[Any]:
        await self._rate_limiter.check(Limit.WRONG_CODES_BY_ADDRESS, address)
        if group := (await connection.execute(found)).first():
            return group
        await self._rate_limiter.count(Limit.WRONG_CODES_BY_ADDRESS, address)
        raise RefusedError(GroupReason.WRONG_JOIN_CODE, "code")


def _with_code(typed: str) -> Select[Any]:
    return select(groups).where(groups.c.join_code == read_code(typed))


async def _check_admission(connection: AsyncConnection, group: Row[Any], user_id: int | None) -> bool:
    """Refuse a user or a visitor who may not join. Return whether they are a member already."""
    if await connection.scalar(select(members.c.user_id).filter_by(group_id=group.id, user_id=user_id)):
        return True
    if await connection.scalar(select(removals.c.user_id).filter_by(group_id=group.id, user_id=user_id)):
        raise RefusedError(GroupReason.REMOVED_FROM_GROUP)
    if not group.joining_open:
        raise RefusedError(GroupReason.JOINING_CLOSED)
    return False
