"""Makes frozen copies of bots. The caller has locked the tournament."""

from typing import Any

from sqlalchemy import Select, insert, literal, select
from sqlalchemy.ext.asyncio import AsyncConnection

from backend.features.bots.service import lock_bot
from backend.features.bots.tables import bots
from backend.features.bots.validation import does_not_compile
from backend.features.bots.versions import files_of, read_version
from backend.features.tournaments.access import TournamentRow
from backend.features.tournaments.reading import EntryRow
from backend.features.tournaments.tables import EntryKind, entries, entry_files
from backend.infra.errors import Reason, RefusedError
from backend.infra.timestamps import now


async def freeze(
    connection: AsyncConnection, tournament: TournamentRow, kind: EntryKind, owner: int, bot_id: int, **values: object
) -> EntryRow:
    """Store the latest version of the owner's bot as an entry. Only a starter need not compile."""
    await lock_bot(connection, owner, bot_id)
    bot = (await connection.execute(select(bots).where(bots.c.id == bot_id))).one()
    if bot.game != tournament.game:
        raise RefusedError(Reason.WRONG_GAME)
    if not (version := await read_version(connection, owner, bot_id, bot.version)):
        raise RefusedError(Reason.NO_SUCH_VERSION)
    if not version.compiles and kind != EntryKind.STARTER:
        raise does_not_compile(version.diagnostics)
    row = {
        "tournament_id": tournament.id,
        "kind": kind,
        "user_id": owner,
        "bot_id": bot_id,
        "version": bot.version,
        "title": bot.title,
        "language": version.language,
        "sha256": version.program().fingerprint(),
        "submitted_at": now(),
    }
    return await _insert(connection, row | values, files_of(bot_id, bot.version))


async def copy_entry(connection: AsyncConnection, entry: EntryRow, tournament_id: int) -> EntryRow:
    """Enter an earlier stage's entry in a later one."""
    row = {name: value for name, value in entry._asdict().items() if name not in ("id", "seed", "logs_kept")}
    files = select(entry_files.c.path, entry_files.c.content_id).where(entry_files.c.entry_id == entry.id)
    return await _insert(connection, row | {"tournament_id": tournament_id, "counts": True}, files)


async def _insert(connection: AsyncConnection, row: dict[str, Any], files: Select[Any]) -> EntryRow:
    entry = (await connection.execute(insert(entries).returning(entries), row)).one()
    rows = files.add_columns(literal(entry.id), literal(entry.user_id))
    await connection.execute(insert(entry_files).from_select(["path", "content_id", "entry_id", "user_id"], rows))
    return entry
