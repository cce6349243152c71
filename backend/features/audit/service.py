"""Writes and reads the log of staff actions."""

from sqlalchemy import insert
from sqlalchemy.ext.asyncio import AsyncConnection

from backend.features.audit.tables import staff_actions
from backend.infra.timestamps import now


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

    `user_id` is whom it was done to. `subject` outlives accounts, so it must hold no person's name.
    """
    about = {"user_id": user_id, "subject": subject, "group_id": group_id, "tournament_id": tournament_id}
    row = {"created_at": now(), "actor_id": actor_id, "action": action, "reason": reason, **about}
    await connection.execute(insert(staff_actions), row)
