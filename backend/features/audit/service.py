"""Writes and reads the log of staff actions."""

from sqlalchemy import insert, select
from sqlalchemy.ext.asyncio import AsyncConnection

from backend.features.accounts.lookup import current_users
from backend.features.audit.schemas import StaffAction, StaffActionPage
from backend.features.audit.tables import staff_actions
from backend.infra.paging import read_cursor, write_cursor
from backend.infra.timestamps import now

PAGE_SIZE = 50


async def record_action(
    connection: AsyncConnection,
    actor_id: int | None,
    action: str,
    *,
    user_id: int | None = None,
    subject: str = "",
    reason: str = "",
    group_id: int | None = None,
    tournament_id: int | None = None,
) -> None:
    """Log an action, such as `disqualify`, in the transaction that does it.

    `actor_id` is None for `kob admin`. `user_id` is whom it was done to. `subject` outlives accounts, so it must hold
    no person's name.
    """
    about = {"user_id": user_id, "subject": subject, "group_id": group_id, "tournament_id": tournament_id}
    row = {"created_at": now(), "actor_id": actor_id, "action": action, "reason": reason, **about}
    await connection.execute(insert(staff_actions), row | {"by_command": actor_id is None})


async def read_actions(
    connection: AsyncConnection, cursor: str | None, *, group_id: int | None = None, tournament_id: int | None = None
) -> StaffActionPage:
    """Return a page of the site's log, or of a group's or a tournament's part. The caller checks who may read it."""
    found = select(staff_actions).order_by(staff_actions.c.id.desc()).limit(PAGE_SIZE + 1)
    if group_id is not None:
        found = found.where(staff_actions.c.group_id == group_id)
    if tournament_id is not None:
        found = found.where(staff_actions.c.tournament_id == tournament_id)
    if cursor:
        found = found.where(staff_actions.c.id < read_cursor(cursor)[1])
    rows = (await connection.execute(found)).all()
    people = await current_users(
        connection, list({each for row in rows for each in (row.actor_id, row.user_id) if each})
    )
    items = [
        StaffAction(**row._asdict(), actor=people.get(row.actor_id), user=people.get(row.user_id))
        for row in rows[:PAGE_SIZE]
    ]
    return StaffActionPage(items=items, next=write_cursor(0, items[-1].id) if rows[PAGE_SIZE:] else None)
