"""Creates and resets accounts on behalf of staff, in the caller's transaction."""

import secrets
from collections.abc import Iterable, Iterator
from contextlib import suppress

from sqlalchemy import select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from backend.features.accounts.events import publish_logins_ended
from backend.features.accounts.names import MAX_NAME, normalise_name, validate_name
from backend.features.accounts.passwords import NO_PASSWORD
from backend.features.accounts.reasons import AccountReason
from backend.features.accounts.rows import AccountHook, add_user
from backend.features.accounts.service import end_logins
from backend.features.accounts.sign_in_links import IssuedLink, issue_link
from backend.features.accounts.tables import users
from backend.infra.errors import Reason, RefusedError
from backend.infra.identity import User

_SUFFIX_DIGITS = 6


async def create_account(connection: AsyncConnection, wished_name: str, on_created: Iterable[AccountHook]) -> User:
    """Create an account that only a sign-in link opens, whatever the sign-up policy.

    A name that is taken gets a random number added, and one that is not valid gives way to `student` and a number.
    `on_created` is `AccountService.on_created`.
    """
    for name in _names_like(wished_name):
        with suppress(RefusedError):
            return await add_user(connection, name, NO_PASSWORD, on_created)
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


def _names_like(wished: str) -> Iterator[str]:
    stem = "student"
    with suppress(RefusedError):
        stem = validate_name(normalise_name(wished)[:MAX_NAME])
        yield stem
    for digits in (2, 3, 4, 4, *[_SUFFIX_DIGITS] * 20):
        with suppress(RefusedError):
            yield validate_name(f"{stem[: MAX_NAME - digits - 1]}-{secrets.randbelow(10**digits):0{digits}}")
