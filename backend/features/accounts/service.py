"""Registration, logins, and changes to an account."""

import secrets
from collections.abc import Callable, Collection, Sequence
from datetime import timedelta

from sqlalchemy import delete, insert, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from backend.features.accounts.events import AccountChanged, publish_logins_ended
from backend.features.accounts.locking import lock_account
from backend.features.accounts.lookup import users_of_logins
from backend.features.accounts.names import name_key, plain_name, validate_name
from backend.features.accounts.passwords import hash_new_password, password_matches
from backend.features.accounts.personal_tokens import add_token, login_by_token, revoke_tokens, token_id_of, tokens_of
from backend.features.accounts.reasons import AccountReason
from backend.features.accounts.roles import Role, require_other_admin, role_of
from backend.features.accounts.rows import AccountHook, add_user, store_name
from backend.features.accounts.schemas import (
    CreatedToken,
    Credentials,
    NameChange,
    PasswordChange,
    PersonalToken,
    Registration,
    Session,
    SignUpCheck,
)
from backend.features.accounts.sign_up import InvitationCheck, admit, sign_up_policy
from backend.features.accounts.tables import logins, sign_in_links, users
from backend.features.accounts.tokens import Tokens
from backend.infra.clients.redaction import RedactionClient
from backend.infra.cluster.events import publish
from backend.infra.db.batching import Batcher
from backend.infra.db.database import Database
from backend.infra.errors import Reason, RefusedError
from backend.infra.identity import Login, User, user_of
from backend.infra.rate_limits import Limit, RateLimiter
from backend.infra.text import require_storable
from backend.infra.timestamps import now

MAX_LOGINS = 1000


class AccountService:
    """Creates, changes and deletes accounts, and opens, checks and ends their logins."""

    def __init__(
        self,
        database: Database,
        redaction: RedactionClient,
        tokens: Tokens,
        rate_limiter: RateLimiter,
        lifetime: timedelta,
        on_logins_ended: Callable[[int, Collection[str]], None],
    ) -> None:
        self._database, self._redaction, self._tokens, self._rate_limiter = database, redaction, tokens, rate_limiter
        self._lifetime, self._on_logins_ended = lifetime, on_logins_ended
        self._login_users = Batcher(database.read, users_of_logins)
        self.on_created: list[AccountHook] = []
        self.on_deleting: list[AccountHook] = []
        self.invitation_checks: list[InvitationCheck] = []

    async def register(self, form: Registration, address: str) -> Session:
        await self._require_admission(form.invitation, address)
        validate_name(form.username)  # A malformed name does not count as a sign-up.
        await self._rate_limiter.spend(Limit.SIGN_UPS_BY_ADDRESS, address)
        name = await self.checked_name(form.username)
        password_hash = await hash_new_password(form.password, form.password_again)
        async with self._database.write() as connection:
            await admit(connection, form.invitation, self.invitation_checks, spend=True)
            return await self.open_login(connection, await add_user(connection, name, password_hash, self.on_created))

    async def check_sign_up(self, invitation: str | None, address: str) -> SignUpCheck:
        async with self._database.read() as connection:
            policy = await sign_up_policy(connection)
        try:
            await self._require_admission(invitation, address)
        except RefusedError as refusal:
            return SignUpCheck(policy=policy, refusal=refusal.problem)
        return SignUpCheck(policy=policy, refusal=None)

    async def log_in(self, form: Credentials, address: str) -> Session:
        key = name_key(require_storable(form.username, "username"))
        verified = await self._verify_password(key, form.password, address)
        async with self._database.write() as connection:
            # The password may have changed while it was being checked. The lock makes a change or a ban that comes
            # now wait, so that it ends this login too.
            found = select(users).where(users.c.name_key == key, users.c.password_hash == verified)
            if not verified or not (row := (await connection.execute(found.with_for_update(key_share=True))).first()):
                raise RefusedError(Reason.WRONG_LOGIN)
            if row.banned:
                raise RefusedError(Reason.BANNED)
            return await self.open_login(connection, user_of(row.id, row.name, row.avatar_version))

    async def authenticate(self, token: str) -> Login:
        if login := await login_by_token(self._database, token):
            return login
        if (login_id := self._tokens.login_id(token)) and (user := await self._login_users.submit(login_id)):
            return Login(login_id, user)
        raise RefusedError(Reason.NOT_LOGGED_IN)

    async def role(self, user_id: int) -> Role:
        async with self._database.read() as connection:
            return await role_of(connection, user_id)

    async def refresh(self, login: Login) -> Session:
        session = self._session(login)
        async with self._database.write() as connection:
            await connection.execute(update(logins).where(logins.c.id == login.id), {"expires_at": session.expires_at})
        return session

    async def create_token(self, login: Login, name: str) -> CreatedToken:
        async with self._database.write() as connection:
            await _lock_logged_in(connection, login)  # So that none slips past a ban or a new password.
            return await add_token(connection, login.user.id, name)

    async def list_tokens(self, user_id: int) -> list[PersonalToken]:
        async with self._database.read() as connection:
            return await tokens_of(connection, user_id)

    async def revoke_token(self, user_id: int, token_id: int) -> None:
        async with self._database.write() as connection:
            if not (ended := await revoke_tokens(connection, user_id, token_id)):
                raise RefusedError(Reason.NO_SUCH_TOKEN)
            await publish_logins_ended(connection, user_id, ended)
        self._on_logins_ended(user_id, ended)

    async def log_out(self, login: Login) -> None:
        if token_id := token_id_of(login):
            await self.revoke_token(login.user.id, token_id)
            return
        async with self._database.write() as connection:
            await connection.execute(delete(logins).where(logins.c.id == login.id))
            await publish_logins_ended(connection, login.user.id, [login.id])
        self._on_logins_ended(login.user.id, [login.id])

    async def change_password(self, login: Login, form: PasswordChange, address: str) -> None:
        """Change the password, and end every other login. Tokens go too, since an intruder may have made one."""
        user = login.user
        await self._require_password(user, form.current_password, "current_password", address)
        password_hash = await hash_new_password(form.password, form.password_again)
        async with self._database.write() as connection:
            await _lock_logged_in(connection, login)
            await connection.execute(update(users).where(users.c.id == user.id), {"password_hash": password_hash})
            ended = await end_logins(connection, user.id, but=login.id)
            await publish_logins_ended(connection, user.id, ended)
        self._on_logins_ended(user.id, ended)

    async def rename(self, login: Login, form: NameChange, address: str) -> User:
        """Change a user's name. It needs the password, since whoever changes the name can lock its owner out."""
        user, name = login.user, validate_name(form.username, login.user.username)
        await self._require_password(user, form.password, "password", address)
        if name == user.username:
            return user
        await self.checked_name(name, user.username)
        async with self._database.write() as connection:
            await _lock_logged_in(connection, login)
            renamed = await store_name(connection, user.id, name)
            # Only now, so that trying names that are taken does not use up the allowance.
            await self._rate_limiter.spend(Limit.RENAMES_BY_USER, user.id)
            await publish(connection, AccountChanged(user=user.id))
        return renamed

    async def delete(self, login: Login, password: str, address: str) -> None:
        """Delete an account. Its seats stay in the records, anonymised, so that opponents' replays still open."""
        user = login.user
        await self._require_password(user, password, "password", address)
        ended = await self._database.write_deletion(
            lambda connection: _delete_user(connection, login, self.on_deleting)
        )
        self._on_logins_ended(user.id, ended)
        await self._database.purge_deleted()

    async def checked_name(self, typed: str, current: str | None = None) -> str:
        """Return a name normalised, or refuse it as not valid or abusive. A user may keep their `current` name."""
        name = validate_name(typed, current)
        if name != current and await self._redaction.is_abusive(plain_name(name)):
            raise RefusedError(Reason.NAME_ABUSIVE, "username")
        return name

    async def _require_admission(self, invitation: str | None, address: str) -> None:
        if invitation:
            await self._rate_limiter.check(Limit.WRONG_CODES_BY_ADDRESS, address)
        try:
            async with self._database.read() as connection:
                await admit(connection, invitation, self.invitation_checks, spend=False)
        except RefusedError as refusal:
            if refusal.reason is AccountReason.NO_SUCH_INVITATION:
                await self._rate_limiter.count(Limit.WRONG_CODES_BY_ADDRESS, address)
            raise

    async def _require_password(self, user: User, password: str, field: str, address: str) -> None:
        if not await self._verify_password(name_key(user.username), password, address, user.id):
            raise RefusedError(Reason.WRONG_PASSWORD, field)

    async def _verify_password(self, key: str, password: str, address: str, user_id: int | None = None) -> str | None:
        """Return the stored hash if the password matches it, or else None.

        The user is found by id if that is known, since a name can change hands.
        """
        whose = users.c.id == user_id if user_id else users.c.name_key == key
        await self._rate_limiter.check(Limit.MISSES_BY_ADDRESS, address)
        await self._rate_limiter.check(Limit.MISSES_BY_NAME, key)
        # Counted before the answer is known, so that guesses sent all at once are limited too.
        await self._rate_limiter.spend(Limit.GUESSES_BY_NAME_AND_ADDRESS, key, address)
        await self._rate_limiter.spend(Limit.LOGINS_BY_ADDRESS, address)
        async with self._database.read() as connection:
            stored: str | None = await connection.scalar(select(users.c.password_hash).where(whose))
        if await password_matches(password, stored):
            await self._rate_limiter.reset(Limit.GUESSES_BY_NAME_AND_ADDRESS, key, address)
            return stored
        await self._rate_limiter.count(Limit.MISSES_BY_ADDRESS, address)
        await self._rate_limiter.count(Limit.MISSES_BY_NAME, key)
        return None

    async def open_login(self, connection: AsyncConnection, user: User) -> Session:
        login = Login(secrets.token_urlsafe(16), user)
        session = self._session(login)
        await connection.execute(delete(logins).where(logins.c.user_id == user.id, logins.c.expires_at < now()))
        newest_first = select(logins.c.id).where(logins.c.user_id == user.id).order_by(logins.c.expires_at.desc())
        await connection.execute(
            delete(logins).where(logins.c.id.in_(newest_first.offset(MAX_LOGINS - 1).correlate(None)))
        )
        await connection.execute(insert(logins), {"id": login.id, "user_id": user.id, "expires_at": session.expires_at})
        return session

    def _session(self, login: Login) -> Session:
        expires_at = now() + self._lifetime
        token = self._tokens.issue(login.user.id, login.id, expires_at)
        return Session(token=token, expires_at=expires_at, user=login.user)


async def end_logins(connection: AsyncConnection, user_id: int, but: str = "") -> list[str]:
    """Delete a user's logins, personal tokens and sign-in link. Return the logins' ids for `publish_logins_ended`."""
    await connection.execute(delete(sign_in_links).where(sign_in_links.c.user_id == user_id))
    ended = delete(logins).where(logins.c.user_id == user_id, logins.c.id != but).returning(logins.c.id)
    return [*await connection.scalars(ended), *await revoke_tokens(connection, user_id)]


async def _lock_logged_in(connection: AsyncConnection, login: Login) -> None:
    """Lock the account, and refuse if the login was ended while its password was being checked."""
    await lock_account(connection, login.user.id)
    if not await connection.scalar(select(logins.c.id).where(logins.c.id == login.id)):
        raise RefusedError(Reason.NOT_LOGGED_IN)


async def _delete_user(connection: AsyncConnection, login: Login, hooks: list[AccountHook]) -> Sequence[str]:
    """Delete the user's rows, and return the ids of the logins that this ended."""
    user_id = login.user.id
    await require_other_admin(connection, user_id)
    # The strongest lock, so that no new seat stores a bot's title after the user's seats are anonymised.
    await connection.execute(select(users.c.id).where(users.c.id == user_id).with_for_update())
    await _lock_logged_in(connection, login)
    ended = await end_logins(connection, user_id)
    for hook in hooks:
        await hook(connection, user_id)
    await connection.execute(delete(users).where(users.c.id == user_id))
    await publish_logins_ended(connection, user_id, ended)
    await publish(connection, AccountChanged(user=user_id))
    return ended
