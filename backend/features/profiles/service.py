"""Profiles, histories of points, and avatars."""

import asyncio
from collections.abc import AsyncIterable, Collection

from sqlalchemy import delete, false, insert, select, update

from backend.features.accounts.events import AccountChanged
from backend.features.accounts.tables import USER_COLUMNS, users
from backend.features.matches.tables import seats
from backend.features.profiles.generated_avatar import draw_avatar
from backend.features.profiles.lookup import look_up
from backend.features.profiles.schemas import FoundAccounts, PointsAfter, Profile
from backend.features.profiles.tables import avatars
from backend.features.profiles.uploaded_avatar import reencode
from backend.infra.cluster.events import publish
from backend.infra.db.database import Database
from backend.infra.errors import Reason, RefusedError
from backend.infra.identity import User, user_of

HISTORY_LENGTH = 500


class ProfileService:
    """Reads what others may see of a user, and stores avatars."""

    def __init__(self, database: Database) -> None:
        self._database = database

    async def profile(self, user_id: int) -> Profile:
        found = select(users, avatars.c.user_id.label("uploaded")).outerjoin(avatars).where(users.c.id == user_id)
        async with self._database.read() as connection:
            if not (row := (await connection.execute(found)).first()):
                raise RefusedError(Reason.NO_SUCH_USER)
        user = user_of(row.id, row.name, row.avatar_version)
        return Profile(user=user, created_at=row.created_at, banned=row.banned, uploaded_avatar=bool(row.uploaded))

    async def look_up(self, ids: Collection[int]) -> FoundAccounts:
        return await look_up(self._database, ids)

    async def history(self, user_id: int, game: str) -> list[PointsAfter]:
        change = seats.c.points_change
        found = (
            select(seats.c.match_id, seats.c.listed_at, seats.c.points + change, change)
            .where(seats.c.user_id == user_id, seats.c.game == game, change.is_not(None))
            .where(seats.c.listed_at.is_not(None))
            .order_by(seats.c.listed_at.desc(), seats.c.match_id.desc())
            .limit(HISTORY_LENGTH)
        )
        async with self._database.read() as connection:
            rows = (await connection.execute(found)).all()
        return [PointsAfter(match=match, at=at, points=points, change=by) for match, at, points, by in reversed(rows)]

    async def avatar(self, user_id: int) -> bytes:
        uploaded = select(avatars.c.png).join(users).where(users.c.id == user_id, users.c.banned == false())
        async with self._database.read() as connection:
            png: bytes | None = await connection.scalar(uploaded)
        return png or await asyncio.to_thread(draw_avatar, user_id)

    async def set_avatar(self, user_id: int, upload: AsyncIterable[bytes] | None) -> User:
        """Store an uploaded avatar, or with None go back to the generated one."""
        png = None if upload is None else await reencode(upload)
        bump = update(users).where(users.c.id == user_id).values(avatar_version=users.c.avatar_version + 1)
        async with self._database.write() as connection:
            if not (row := (await connection.execute(bump.returning(*USER_COLUMNS))).first()):
                raise RefusedError(Reason.NOT_LOGGED_IN)
            await connection.execute(delete(avatars).where(avatars.c.user_id == user_id))
            if png:
                await connection.execute(insert(avatars), {"user_id": user_id, "png": png})
            await publish(connection, AccountChanged(user=user_id))
        return user_of(user_id, row.name, row.avatar_version)
