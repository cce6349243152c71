"""Stores the links that log a user in once, and those that make the first admin."""

import hashlib
import secrets
from datetime import datetime, timedelta
from typing import NamedTuple

from sqlalchemy import ColumnElement, delete, insert
from sqlalchemy.ext.asyncio import AsyncConnection

from backend.features.accounts.roles import has_admin
from backend.features.accounts.tables import sign_in_links
from backend.infra.db.database import upsert
from backend.infra.timestamps import now

LINK_LIFETIME = timedelta(days=14)


class IssuedLink(NamedTuple):
    token: str
    """The page is `/sign-in#TOKEN`. Only its hash is stored."""
    expires_at: datetime


async def issue_link(connection: AsyncConnection, user_id: int, group_id: int | None = None) -> IssuedLink:
    """Make a link for the user, in place of any earlier one. A group's link is checked again when it is used."""
    link = IssuedLink(secrets.token_urlsafe(16), now() + LINK_LIFETIME)
    await connection.execute(delete(sign_in_links).where(sign_in_links.c.user_id == user_id))
    row = {"token_hash": _hash(link.token), "user_id": user_id, "group_id": group_id, "expires_at": link.expires_at}
    await connection.execute(insert(sign_in_links), row)
    return link


async def offer_first_admin(connection: AsyncConnection, token: str) -> bool:
    """Let the token make an admin if the site has none, and return whether it does.

    Earlier links stay valid, since another backend, or this one before a restart, may have printed one.
    """
    if await has_admin(connection):
        return False
    await connection.execute(delete(sign_in_links).where(sign_in_links.c.expires_at < now()))
    row = {"token_hash": _hash(token), "expires_at": now() + LINK_LIFETIME}
    await connection.execute(upsert(connection, sign_in_links).on_conflict_do_nothing(), row)
    return True


async def spend_first_admin_link(connection: AsyncConnection, token: str) -> bool:
    """Delete all links for a first admin, so that no two are used at once. Return whether this one was valid."""
    spent = delete(sign_in_links).where(sign_in_links.c.user_id.is_(None)).returning(link_with(token))
    return any(await connection.scalars(spent)) and not await has_admin(connection)


def link_with(token: str) -> ColumnElement[bool]:
    """Return the condition that finds a link which has not expired."""
    return (sign_in_links.c.token_hash == _hash(token)) & (sign_in_links.c.expires_at > now())


def _hash(token: str) -> str:
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()
