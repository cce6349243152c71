"""Makes, lists and revokes invitations. A teacher handles their own, and an admin everyone's."""

import secrets
from datetime import timedelta
from typing import Any

from sqlalchemy import ColumnElement, delete, exists, func, insert, select, true
from sqlalchemy.ext.asyncio import AsyncConnection

from backend.features.accounts.locking import lock_account
from backend.features.accounts.reasons import AccountReason
from backend.features.accounts.roles import role_of
from backend.features.accounts.sign_up import MAY_INVITE
from backend.features.accounts.tables import USER_COLUMNS, invitations, users
from backend.features.admin.reasons import AdminReason
from backend.features.admin.schemas import Invitation, NewInvitation
from backend.features.audit.service import record_action
from backend.features.audit.tables import staff_actions
from backend.features.groups.codes import read_code
from backend.features.groups.tables import groups, members
from backend.infra.db.database import Database
from backend.infra.errors import RefusedError
from backend.infra.identity import User, user_of
from backend.infra.text import one_line, require_storable
from backend.infra.timestamps import now

MAX_INVITATIONS, MAX_NOTE = 100, 100


async def create_invitation(database: Database, form: NewInvitation, by: User) -> Invitation:
    row = {
        "user_id": by.id,
        "code": secrets.token_urlsafe(16),
        "note": require_storable(one_line(form.note), "note", MAX_NOTE),
        "uses": 0,
        "max_uses": form.max_uses,
        "expires_at": now() + timedelta(days=form.days),
    }
    own = invitations.c.user_id == by.id
    async with database.write() as connection:
        await lock_account(connection, by.id)
        await connection.execute(delete(invitations).where(own, invitations.c.expires_at <= now()))
        if (await connection.execute(select(func.count()).where(own))).scalar_one() >= MAX_INVITATIONS:
            raise RefusedError(AdminReason.TOO_MANY_INVITATIONS, limit=MAX_INVITATIONS)
        stored = (await connection.execute(insert(invitations).returning(invitations), row)).one()
        await record_action(connection, by.id, "create_invitation", subject=f"#{stored.id}")
    return Invitation(**stored._asdict(), made_by=by)


async def list_invitations(database: Database, by: int) -> list[Invitation]:
    found = select(invitations, *USER_COLUMNS).join(users).where(MAY_INVITE, invitations.c.expires_at > now())
    async with database.read() as connection:
        rows = await connection.execute(
            found.where(await _handled_by(connection, by)).order_by(invitations.c.id.desc())
        )
    return [Invitation(**row._asdict(), made_by=user_of(row.user_id, row.name, row.avatar_version)) for row in rows]


async def revoke_invitation(database: Database, invitation_id: int, by: int) -> None:
    async with database.write() as connection:
        revoke = delete(invitations).where(invitations.c.id == invitation_id, await _handled_by(connection, by))
        if not (await connection.execute(revoke)).rowcount:
            raise RefusedError(AccountReason.NO_SUCH_INVITATION)
        await record_action(connection, by, "revoke_invitation", subject=f"#{invitation_id}")


async def is_teachers_join_code(connection: AsyncConnection, typed: str) -> bool:
    """Whether this is the code of a group that is open for joining, and that a teacher or an admin helps to run.

    They must have made it or done something as its staff, since anyone can make a teacher staff without asking.
    """
    acted = exists().where(staff_actions.c.group_id == groups.c.id, staff_actions.c.actor_id == users.c.id)
    staff = select(users.c.id).select_from(groups).join(members).join(users).where(members.c.staff, MAY_INVITE, acted)
    return bool(await connection.scalar(staff.where(groups.c.join_code == read_code(typed), groups.c.joining_open)))


async def export_invitations(connection: AsyncConnection, user_id: int) -> list[dict[str, Any]]:
    """Return a user's invitations without their codes, which a personal token must not learn."""
    made = select(*invitations.c["id", "note", "uses", "max_uses", "expires_at"]).filter_by(user_id=user_id)
    rows = await connection.execute(made.order_by(invitations.c.id))
    return [{str(key): value for key, value in row.items()} for row in rows.mappings()]


async def _handled_by(connection: AsyncConnection, user_id: int) -> ColumnElement[bool]:
    return true() if await role_of(connection, user_id) == "admin" else invitations.c.user_id == user_id
