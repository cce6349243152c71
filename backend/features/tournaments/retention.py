"""Deletes the matches that no pairing keeps, and exports and removes what tournaments hold of an account."""

from operator import methodcaller
from typing import Any

from sqlalchemy import ColumnElement, case, delete, exists, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from backend.features.matches.tables import matches
from backend.features.tournaments.access import KEPT
from backend.features.tournaments.queueing import delete_entries
from backend.features.tournaments.reading import code_of
from backend.features.tournaments.tables import EntryKind, entries, extensions, kept_matches, tournaments
from backend.infra.db.database import Database
from backend.live.origins import MatchOrigin

_BATCH = 500
_UNKEPT = select(matches.c.id).where(
    matches.c.origin == MatchOrigin.TOURNAMENT.value, ~exists().where(kept_matches.c.match_id == matches.c.id)
)
_EXPORTED = entries.c[
    "id", "tournament_id", "kind", "bot_id", "version", "title", "sha256", "submitted_at", "check_status",
    "check_detail", "counts", "disqualified_for",
]  # fmt: skip


async def sweep_matches(database: Database) -> None:
    """Delete in batches, so that other writers get their turn."""
    async with database.read() as connection:
        ids = list(await connection.scalars(_UNKEPT))
    for start in range(0, len(ids), _BATCH):
        removal = delete(matches).where(matches.c.id.in_(ids[start : start + _BATCH]))
        await database.write_deletion(methodcaller("execute", removal))


async def delete_gone_entries(connection: AsyncConnection, which: ColumnElement[bool]) -> None:
    await delete_entries(connection, which, entries.c.user_id.is_(None), entries.c.house.is_(None))


async def forget_user(connection: AsyncConnection, user_id: int) -> None:
    """Delete a user's entries, but for those on which the results of others rest. These lose all that the user wrote.

    It leaves the job queue alone, whose lock comes before an account's. A job whose pairing is gone cancels itself.
    """
    theirs = entries.c.user_id == user_id
    entered = tournaments.c.id.in_(select(entries.c.tournament_id).where(theirs))
    await connection.execute(update(tournaments).where(entered).values(revision=tournaments.c.revision + 1))
    started = exists().where(tournaments.c.id == entries.c.tournament_id, tournaments.c.status != "open")
    needed = entries.c.seed.is_not(None) | ((entries.c.kind == EntryKind.BASELINE) & started)
    await connection.execute(delete(entries).where(theirs, ~needed))
    blank = dict.fromkeys(("title", "masked_title", "sha256", "check_detail"))
    no_reason = case((entries.c.disqualified_for.is_not(None), ""))
    await connection.execute(update(entries).where(theirs).values(disqualified_for=no_reason, **blank))


async def delete_group_matches(connection: AsyncConnection, group_id: int) -> None:
    """Delete the matches of a group that is being deleted. Its jobs find their pairings gone, and cancel themselves."""
    kept = select(kept_matches.c.match_id).select_from(KEPT).where(tournaments.c.group_id == group_id)
    await connection.execute(delete(matches).where(matches.c.id.in_(kept)))


async def export_entries(connection: AsyncConnection, user_id: int) -> list[dict[str, Any]]:
    found = await connection.execute(select(*_EXPORTED).where(entries.c.user_id == user_id).order_by(entries.c.id))
    exported = []
    for row in found.all():
        code = await code_of(connection, row.id)
        exported.append(
            {str(name): value for name, value in row._asdict().items()} | (code.model_dump() if code else {})
        )
    return exported


async def export_extensions(connection: AsyncConnection, user_id: int) -> list[dict[str, Any]]:
    found = await connection.execute(select(extensions).where(extensions.c.user_id == user_id))
    return [{"tournament_id": row.tournament_id, "deadline": row.deadline} for row in found]
