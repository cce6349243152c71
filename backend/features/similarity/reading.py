"""Reads what a tournament's similarity report compares."""

from typing import NamedTuple

from sqlalchemy import LargeBinary, func, select
from sqlalchemy.ext.asyncio import AsyncConnection

from backend.features.accounts.lookup import current_users
from backend.features.bots.tables import file_chunks, file_contents
from backend.features.groups.store import NameAndId, names_and_ids
from backend.features.similarity.schemas import ComparedBot
from backend.features.tournaments.access import TournamentRow
from backend.features.tournaments.reading import of_kind, starter_of
from backend.features.tournaments.tables import EntryKind, entries, entry_files
from similarity.shipped import compared_house_bots, house_name
from similarity.sources import reading_plan


class Selection(NamedTuple):
    """What is compared. Entries are frozen and their ids never used again, so equal selections give equal reports."""

    game: str
    entry_ids: tuple[int, ...]
    starter_id: int | None


async def compared_bots(connection: AsyncConnection, tournament: TournamentRow) -> tuple[Selection, list[ComparedBot]]:
    """Return each entrant's latest graded submission, and the game's house bots."""
    query = select(entries.c.id, entries.c.user_id).where(
        of_kind(tournament.id, EntryKind.SUBMISSION), entries.c.counts, entries.c.user_id.is_not(None)
    )
    details = await names_and_ids(connection, tournament.group_id)
    rows = (await connection.execute(query.order_by(entries.c.id))).all()
    users = await current_users(connection, [row.user_id for row in rows])
    rows = [row for row in rows if row.user_id in users]
    bots = [
        ComparedBot(
            key=str(row.id), username=users[row.user_id].username, **details.get(row.user_id, NameAndId())._asdict()
        )
        for row in rows
    ]
    bots += [
        ComparedBot(key=house_name(tournament.game, name), house=name) for name in compared_house_bots(tournament.game)
    ]
    starter = await starter_of(connection, tournament.id)
    return Selection(tournament.game, tuple(row.id for row in rows), starter.id if starter else None), bots


async def source_files(connection: AsyncConnection, entry_id: int, limit: int) -> dict[str, bytes]:
    """Return an entry's source files. One that the limit cuts keeps a byte more, which shows that it was cut."""
    listed = select(entry_files.c.path).where(entry_files.c.entry_id == entry_id)
    sizes = await connection.execute(listed.add_columns(file_contents.c.size).join_from(entry_files, file_contents))
    plan = reading_plan({row.path: row.size for row in sizes}, limit)
    # The limit is less than one chunk.
    first_chunk = (file_chunks.c.content_id == entry_files.c.content_id) & (file_chunks.c.number == 0)
    start = func.substr(file_chunks.c.data, 1, max(plan.values(), default=0) + 1, type_=LargeBinary)
    query = listed.add_columns(start).join_from(entry_files, file_chunks, first_chunk)
    return {path: data for path, data in await connection.execute(query.where(entry_files.c.path.in_(plan)))}  # noqa: C416
