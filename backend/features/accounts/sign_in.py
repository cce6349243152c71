"""Signing in with a one-time link."""

from collections.abc import Awaitable, Callable

from sqlalchemy import select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from backend.features.accounts.events import AccountChanged, publish_logins_ended
from backend.features.accounts.lookup import current_users
from backend.features.accounts.passwords import hash_new_password
from backend.features.accounts.reasons import AccountReason
from backend.features.accounts.roles import has_admin
from backend.features.accounts.rows import store_name
from backend.features.accounts.schemas import LinkOwner, LinkSignIn, Session
from backend.features.accounts.service import AccountService, end_logins
from backend.features.accounts.sign_in_links import link_with
from backend.features.accounts.tables import sign_in_links, users
from backend.infra.cluster.events import publish
from backend.infra.db.database import Database
from backend.infra.errors import Reason, RefusedError
from backend.infra.rate_limits import Limit, RateLimiter


class SignInService:
    """Says whose a link is, and uses it up."""

    def __init__(self, database: Database, accounts: AccountService, rate_limiter: RateLimiter) -> None:
        self._database, self._accounts, self._rate_limiter = database, accounts, rate_limiter
        self.group_link_check: Callable[[AsyncConnection, int, int], Awaitable[bool]] | None = None
        """Says whether a link that a group's staff made may still open the account. It gets the group and the user."""

    async def owner(self, token: str, address: str) -> LinkOwner:
        """Look a link up, which does not use it."""
        await self._rate_limiter.check(Limit.WRONG_CODES_BY_ADDRESS, address)
        async with self._database.read() as connection:
            if owner := await self._find_owner(connection, token):
                return owner
        await self._rate_limiter.count(Limit.WRONG_CODES_BY_ADDRESS, address)
        raise RefusedError(AccountReason.NO_SUCH_LINK)

    async def sign_in(self, form: LinkSignIn, address: str) -> Session:
        """Set the user's password and name, and log them in. A refusal leaves the link usable."""
        if not (user := (await self.owner(form.token, address)).user):
            raise RefusedError(AccountReason.NO_SUCH_LINK)
        await self._rate_limiter.spend(Limit.LOGINS_BY_ADDRESS, address)
        name = None if form.username is None else await self._accounts.checked_name(form.username, user.username)
        password_hash = await hash_new_password(form.password, form.password_again)
        async with self._database.write() as connection:
            change = update(users).where(users.c.id == user.id).values(password_hash=password_hash)
            if await connection.scalar(change.returning(users.c.banned)):
                raise RefusedError(Reason.BANNED)
            if not await self._find_owner(connection, form.token):  # Again, now that the account is locked.
                raise RefusedError(AccountReason.NO_SUCH_LINK)
            ended = await end_logins(connection, user.id)  # Which deletes the link too.
            named = await store_name(connection, user.id, name) if name and name != user.username else user
            session = await self._accounts.open_login(connection, named)
            await publish_logins_ended(connection, user.id, ended)
            if named != user:
                await publish(connection, AccountChanged(user=user.id))
        return session

    async def _find_owner(self, connection: AsyncConnection, token: str) -> LinkOwner | None:
        if not (link := (await connection.execute(select(sign_in_links).where(link_with(token)))).first()):
            return None
        if link.user_id is None:
            return None if await has_admin(connection) else LinkOwner(user=None)
        check = self.group_link_check
        if link.group_id is not None and not (check and await check(connection, link.group_id, link.user_id)):
            return None
        user = (await current_users(connection, [link.user_id])).get(link.user_id)
        return LinkOwner(user=user) if user else None
