"""Hands out sign-in links for the accounts that a group's roster created."""

from sqlalchemy import select
from sqlalchemy.ext.asyncio import AsyncConnection

from backend.features.accounts.managed import reset_account
from backend.features.accounts.roles import require_role
from backend.features.accounts.sign_in_links import IssuedLink, issue_link
from backend.features.accounts.tables import users
from backend.features.audit.service import record_action
from backend.features.groups.access import require_staff
from backend.features.rosters.reasons import RosterReason
from backend.features.rosters.schemas import RosterAccount, SignInSlip
from backend.features.rosters.store import KnownPerson, known_people
from backend.features.rosters.tables import entries
from backend.infra.db.database import Database
from backend.infra.errors import RefusedError


class RosterSignInService:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def accounts(self, caller_id: int, group_id: int) -> list[RosterAccount]:
        async with self._database.read() as connection:
            await require_staff(connection, group_id, caller_id)
            return [
                each.account for each in await known_people(connection, group_id) if each.imported or not each.staff
            ]

    async def issue_links(self, caller_id: int, group_id: int, replace: bool) -> list[SignInSlip]:
        """Make links for those who have not signed in. Those who have are never touched."""
        wanted = ("no_link", "link_issued") if replace else ("no_link",)
        async with self._database.write() as connection:
            slips = [
                _slip(each, await issue_link(connection, each.id, group_id))
                for each in await _lock_resettable(connection, caller_id, group_id)
                if each.account.status in wanted
            ]
            if slips:
                count = str(len(slips))
                await record_action(connection, caller_id, "issue_sign_in_links", subject=count, group_id=group_id)
        return slips

    async def reset(self, caller_id: int, group_id: int, user_id: int) -> SignInSlip:
        async with self._database.write() as connection:
            if not (found := await _lock_resettable(connection, caller_id, group_id, user_id)):
                raise RefusedError(RosterReason.ROSTER_NOT_RESETTABLE)
            await record_action(connection, caller_id, "reset_account", user_id=user_id, group_id=group_id)
            return _slip(found[0], await reset_account(connection, user_id, group_id=group_id))


async def link_still_allowed(connection: AsyncConnection, group_id: int, user_id: int) -> bool:
    """Whether a group's link may still open the account. Its teacher may have kept a copy."""
    return any(each.account.resettable for each in await known_people(connection, group_id, user_id))


async def _lock_resettable(
    connection: AsyncConnection, caller_id: int, group_id: int, user_id: int | None = None
) -> list[KnownPerson]:
    """Return the accounts that the caller may reset, locked so that none signs in or is promoted meanwhile."""
    await require_staff(connection, group_id, caller_id)
    await require_role(connection, caller_id, "teacher")
    listed = select(entries.c.user_id).where(entries.c.group_id == group_id)
    theirs = users.c.id.in_(listed if user_id is None else listed.where(entries.c.user_id == user_id))
    await connection.execute(select(users.c.id).where(theirs).order_by(users.c.id).with_for_update(key_share=True))
    return [each for each in await known_people(connection, group_id, user_id) if each.account.resettable]


def _slip(person: KnownPerson, link: IssuedLink) -> SignInSlip:
    return SignInSlip.model_validate(dict(person.account) | link._asdict())
