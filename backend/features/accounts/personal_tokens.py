"""Personal tokens, with which a script or `kob` acts as a user until the token is revoked."""

import hashlib
import re
import secrets
from contextlib import suppress
from datetime import timedelta

from sqlalchemy import bindparam, delete, func, insert, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from backend.features.accounts.schemas import CreatedToken, PersonalToken
from backend.features.accounts.tables import USER_COLUMNS, personal_tokens, users
from backend.infra.db.database import Database
from backend.infra.db.errors import DATABASE_ERRORS
from backend.infra.errors import Reason, RefusedError
from backend.infra.identity import Login, user_of
from backend.infra.text import one_line, require_storable
from backend.infra.timestamps import now

MAX_TOKENS, MAX_NAME = 50, 60
_TOKEN = re.compile("kob_[0-9a-f]{40}")
_LOGIN_PREFIX = "token:"
"""Begins the id of a login by a personal token. The id of a login by password has no colon."""
_LAST_USE_PRECISION = timedelta(minutes=1)
_SHOWN = personal_tokens.c["id", "name", "created_at", "last_used_at"]
_BY_HASH = (
    select(*personal_tokens.c["id", "user_id", "last_used_at"], *USER_COLUMNS)
    .join(users)
    .where(personal_tokens.c.token_hash == bindparam("hash"))
)


def token_id_of(login: Login) -> int | None:
    """Return the id of the personal token behind a login, or None for a login by password."""
    return int(login.id.removeprefix(_LOGIN_PREFIX)) if login.id.startswith(_LOGIN_PREFIX) else None


async def login_by_token(database: Database, token: str) -> Login | None:
    """Return the login that a personal token gives and note its use, or None if there is no such token."""
    if not _TOKEN.fullmatch(token):
        return None
    async with database.read() as connection:
        if not (row := (await connection.execute(_BY_HASH, {"hash": _hash(token)})).first()):
            return None
    if not row.last_used_at or now() - row.last_used_at > _LAST_USE_PRECISION:
        with suppress(*DATABASE_ERRORS):  # A full disk must not keep a user from fetching their bots.
            async with database.write() as connection:
                used = update(personal_tokens).where(personal_tokens.c.id == row.id)
                await connection.execute(used, {"last_used_at": now()})
    return Login(f"{_LOGIN_PREFIX}{row.id}", user_of(row.user_id, row.name, row.avatar_version))


async def add_token(connection: AsyncConnection, user_id: int, name: str) -> CreatedToken:
    """Store a new token. The account must be locked."""
    if not (name := require_storable(one_line(name), "name", MAX_NAME)):
        raise RefusedError(Reason.EMPTY_TOKEN_NAME, "name")
    held = await connection.execute(select(func.count()).where(personal_tokens.c.user_id == user_id))
    if held.scalar_one() >= MAX_TOKENS:
        raise RefusedError(Reason.TOO_MANY_TOKENS, limit=MAX_TOKENS)
    token = f"kob_{secrets.token_hex(20)}"
    row = {"user_id": user_id, "name": name, "token_hash": _hash(token), "created_at": now()}
    stored = await connection.execute(insert(personal_tokens).returning(*_SHOWN), row)
    return CreatedToken(**stored.mappings().one(), token=token)


async def tokens_of(connection: AsyncConnection, user_id: int) -> list[PersonalToken]:
    found = select(*_SHOWN).where(personal_tokens.c.user_id == user_id).order_by(personal_tokens.c.id.desc())
    return [PersonalToken(**row) for row in (await connection.execute(found)).mappings()]


async def revoke_tokens(connection: AsyncConnection, user_id: int, token_id: int | None = None) -> list[str]:
    """Delete one of a user's tokens, or all of them. Return the ids of the logins that this ends."""
    revoke = delete(personal_tokens).where(personal_tokens.c.user_id == user_id).returning(personal_tokens.c.id)
    if token_id is not None:
        revoke = revoke.where(personal_tokens.c.id == token_id)
    return [f"{_LOGIN_PREFIX}{revoked}" for revoked in await connection.scalars(revoke)]


def _hash(token: str) -> str:
    """A fast hash is enough, since 160 random bits cannot be guessed."""
    return hashlib.sha256(token.encode()).hexdigest()
