"""Looks up the current names of many users at once, for clients that have stored earlier ones."""

from collections.abc import Collection

from sqlalchemy import select, text

from backend.features.accounts.tables import USER_COLUMNS, users
from backend.features.profiles.schemas import Account, FoundAccounts
from backend.infra.db.database import Database
from backend.infra.identity import user_of

MAX_IDS = 200
_LAST_ID = {
    "sqlite": text("SELECT seq FROM sqlite_sequence WHERE name = 'users'"),
    "postgresql": text("SELECT pg_sequence_last_value(pg_get_serial_sequence('users', 'id'))"),
}


async def look_up(database: Database, ids: Collection[int]) -> FoundAccounts:
    found = select(users.c.id, users.c.created_at, *USER_COLUMNS).where(users.c.id.in_(ids)).order_by(users.c.id)
    async with database.read() as connection:
        last_id = await connection.scalar(_LAST_ID[connection.dialect.name]) or 0
        rows = (await connection.execute(found)).all()
    return FoundAccounts(
        items=[Account(user=user_of(row.id, row.name, row.avatar_version), created_at=row.created_at) for row in rows],
        deleted=sorted({each for each in ids if each <= last_id} - {row.id for row in rows}),
    )
