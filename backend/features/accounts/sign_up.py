"""Who may sign up: the site's policy, and the invitations that it may ask for."""

from collections.abc import Awaitable, Callable
from typing import Literal

from sqlalchemy import select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from backend.features.accounts.reasons import AccountReason
from backend.features.accounts.tables import invitations, site_settings, users
from backend.infra.db.database import upsert
from backend.infra.errors import RefusedError
from backend.infra.text import require_storable
from backend.infra.timestamps import now

SignUpPolicy = Literal["open", "invitation", "closed"]
InvitationCheck = Callable[[AsyncConnection, str], Awaitable[bool]]
"""A function that says whether another feature's code, such as a group's, counts as an invitation."""
MAY_INVITE = users.c.role.in_(("admin", "teacher")) & ~users.c.banned
"""The users whose invitations work."""
_POLICY = "sign_up"


async def sign_up_policy(connection: AsyncConnection) -> SignUpPolicy:
    policy: SignUpPolicy | None = await connection.scalar(select(site_settings.c.value).filter_by(name=_POLICY))
    return policy or "open"


async def store_sign_up_policy(connection: AsyncConnection, policy: SignUpPolicy) -> None:
    add = upsert(connection, site_settings).values(name=_POLICY, value=policy)
    await connection.execute(add.on_conflict_do_update(index_elements=["name"], set_={"value": policy}))


async def admit(connection: AsyncConnection, code: str | None, others: list[InvitationCheck], *, spend: bool) -> None:
    """Refuse unless the policy lets someone with this code sign up. `spend` counts a use of the invitation."""
    policy = await sign_up_policy(connection)
    if policy == "open":
        return
    if policy == "closed":
        raise RefusedError(AccountReason.SIGN_UP_CLOSED)
    if not (code := require_storable((code or "").strip(), "invitation", 100)):
        raise RefusedError(AccountReason.INVITATION_NEEDED)
    usable = (
        invitations.c.code == code,
        invitations.c.uses < invitations.c.max_uses,
        invitations.c.expires_at > now(),
        select(users.c.id).where(users.c.id == invitations.c.user_id, MAY_INVITE).exists(),
    )
    used = update(invitations).where(*usable).values(uses=invitations.c.uses + 1).returning(invitations.c.id)
    if await connection.scalar(used if spend else select(invitations.c.id).where(*usable)):
        return
    for accepts in others:
        if await accepts(connection, code):
            return
    raise RefusedError(AccountReason.NO_SUCH_INVITATION)
