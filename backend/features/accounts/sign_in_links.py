"""Links that log a user in once."""

import hashlib
import secrets
from datetime import datetime, timedelta
from typing import NamedTuple

from sqlalchemy import delete, insert
from sqlalchemy.ext.asyncio import AsyncConnection

from backend.features.accounts.tables import sign_in_links
from backend.infra.timestamps import now

LINK_LIFETIME = timedelta(days=14)


class IssuedLink(NamedTuple):
    token: str
    """The page is `/sign-in#TOKEN`. Only its hash is stored."""
    expires_at: datetime


async def issue_link(connection: AsyncConnection, user_id: int) -> IssuedLink:
    """Make a link for the user, in place of any earlier one."""
    link = IssuedLink(secrets.token_urlsafe(16), now() + LINK_LIFETIME)
    await connection.execute(delete(sign_in_links).where(sign_in_links.c.user_id == user_id))
    row = {"token_hash": _hash(link.token), "user_id": user_id, "expires_at": link.expires_at}
    await connection.execute(insert(sign_in_links), row)
    return link


def _hash(token: str) -> str:
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()
