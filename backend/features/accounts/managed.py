"""Creates and resets accounts on behalf of staff, in the caller's transaction."""

import secrets
from collections.abc import Iterable
from contextlib import suppress

from sqlalchemy import select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from backend.features.accounts.events import publish_logins_ended
from backend.features.accounts.passwords import NO_PASSWORD
from backend.features.accounts.reasons import AccountReason
from backend.features.accounts.rows import AccountHook, add_user
from backend.features.accounts.service import end_logins
from backend.features.accounts.sign_in_links import IssuedLink, issue_link
from backend.features.accounts.tables import users
from backend.infra.errors import Reason, RefusedError
from backend.infra.identity import User

_NAME_TRIES = 20


async def create_account(connection: AsyncConnection, on_created: Iterable[AccountHook]) -> User:
    """Create an account that only a sign-in link opens, whatever the sign-up policy.

    Its name is public, so it is `student-` and a random number. `on_created` is `AccountService.on_created`.
    """
    for _ in range(_NAME_TRIES):
        with suppress(RefusedError):
            return await add_user(connection, f"student-{secrets.randbelow(10**6):06}", NO_PASSWORD, on_created)
    raise RefusedError(Reason.NAME_TAKEN)


async def reset_account(
    connection: AsyncConnection, user_id: int, group_id: int | None = None, *, by_admin: bool = False
) -> IssuedLink:
    """End a user's logins and tokens, void their password, and return the link that lets them in again.

    Only an admin may reset a teacher or an admin. It publishes an event, so call it last in its transaction.
    """
    role = await connection.scalar(select(users.c.role).where(users.c.id == user_id).with_for_update(key_share=True))
    if not role:
        raise RefusedError(Reason.NO_SUCH_USER)
    if role != "user" and not by_admin:
        raise RefusedError(AccountReason.STAFF_ACCOUNT)
    await connection.execute(update(users).where(users.c.id == user_id), {"password_hash": NO_PASSWORD})
    ended = await end_logins(connection, user_id)
    link = await issue_link(connection, user_id, group_id)
    await publish_logins_ended(connection, user_id, ended)
    return link
