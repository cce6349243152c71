"""Makes the first admin of a site, for whoever has the link that the operator was shown."""

import logging

from pydantic import SecretStr
from sqlalchemy.ext.asyncio import AsyncConnection

from backend.features.accounts.locking import lock_account
from backend.features.accounts.passwords import hash_new_password
from backend.features.accounts.reasons import AccountReason
from backend.features.accounts.roles import has_admin, store_role
from backend.features.accounts.rows import add_user
from backend.features.accounts.schemas import Session
from backend.features.accounts.service import AccountService
from backend.features.accounts.sign_in import SignInService
from backend.features.accounts.sign_in_links import offer_first_admin, spend_first_admin_link
from backend.features.admin.schemas import FirstAdmin
from backend.features.audit.service import record_action
from backend.infra.db.database import Database
from backend.infra.errors import RefusedError

log = logging.getLogger(__name__)


async def prepare_first_admin(database: Database, token: SecretStr | None) -> None:
    """Store the token that `kob serve` will print. Without a launcher, log a hint, as no token may be logged."""
    async with database.write() as connection:
        if token:
            await offer_first_admin(connection, token.get_secret_value())
        elif not await has_admin(connection):
            log.info("This site has no admin. `kob admin first-admin` prints a link that makes one.")


class FirstAdminService:
    def __init__(self, database: Database, accounts: AccountService, links: SignInService) -> None:
        self._database, self._accounts, self._links = database, accounts, links

    async def create(self, form: FirstAdmin, address: str) -> Session:
        """Create the admin's account, whatever the sign-up policy."""
        await self._links.owner(form.token, address)
        name = await self._accounts.checked_name(form.username)
        password_hash = await hash_new_password(form.password, form.password_again)
        async with self._database.write() as connection:
            user = await add_user(connection, name, password_hash, self._accounts.on_created)
            await _make_admin(connection, user.id, form.token)
            return await self._accounts.open_login(connection, user)

    async def promote(self, user_id: int, token: str, address: str) -> None:
        await self._links.owner(token, address)
        async with self._database.write() as connection:
            await lock_account(connection, user_id)
            await _make_admin(connection, user_id, token)


async def _make_admin(connection: AsyncConnection, user_id: int, token: str) -> None:
    if not await spend_first_admin_link(connection, token):
        raise RefusedError(AccountReason.NO_SUCH_LINK)
    await store_role(connection, user_id, "admin")
    await record_action(connection, user_id, "first_admin")
