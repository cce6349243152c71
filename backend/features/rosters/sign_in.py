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
from backend.features.rosters.store import ACCOUNTS_AT_ONCE, KnownPerson, known_people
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
        async with self._database.read() as connection:
            await _require_teacher(connection, caller_id, group_id)
            ids = [each.id for each in await known_people(connection, group_id) if each.account.status in wanted]
        slips: list[SignInSlip] = []
        for start in range(0, len(ids), ACCOUNTS_AT_ONCE):
            async with self._database.write() as connection:
                made = [
                    _slip(each, await issue_link(connection, each.id, group_id))
                    for each in await _lock_resettable(connection, group_id, ids[start : start + ACCOUNTS_AT_ONCE])
                    if each.account.status in wanted
                ]
                if made:
                    count = str(len(made))
                    await record_action(connection, caller_id, "issue_sign_in_links", subject=count, group_id=group_id)
            slips += made
        return slips

    async def reset(self, caller_id: int, group_id: int, user_id: int) -> SignInSlip:
        async with self._database.write() as connection:
            await _require_teacher(connection, caller_id, group_id)
            if not (found := await _lock_resettable(connection, group_id, [user_id])):
                raise RefusedError(RosterReason.ROSTER_NOT_RESETTABLE)
            await record_action(connection, caller_id, "reset_account", user_id=user_id, group_id=group_id)
            return _slip(found[0], await reset_account(connection, user_id, group_id=group_id))


async def link_still_allowed(connection: AsyncConnection, group_id: int, user_id: int) -> bool:
    """Whether a group's link may still open the account. Its teacher may have kept a copy."""
    return any(each.account.resettable for each in await known_people(connection, group_id, [user_id]))


async def _require_teacher(connection: AsyncConnection, caller_id: int, group_id: int) -> None:
    await require_staff(connection, group_id, caller_id)
    await require_role(connection, caller_id, "teacher")


async def _lock_resettable(connection: AsyncConnection, group_id: int, ids: list[int]) -> list[KnownPerson]:
    """Return those of the accounts that the group may reset, locked so that none signs in or is promoted meanwhile."""
    theirs = select(users.c.id).where(users.c.id.in_(ids)).order_by(users.c.id)
    await connection.execute(theirs.with_for_update(key_share=True))
    return [each for each in await known_people(connection, group_id, ids) if each.account.resettable]


def _slip(person: KnownPerson, link: IssuedLink) -> SignInSlip:
    return SignInSlip.model_validate(dict(person.account) | link._asdict())
