"""Masks the titles of the entries that have no masked one, as when the redaction service was down."""

from contextlib import suppress

from sqlalchemy import select, update

from backend.features.tournaments.access import lock_tournament
from backend.features.tournaments.tables import entries
from backend.infra.clients.redaction import RedactionClient
from backend.infra.clients.service_client import ServiceDownError
from backend.infra.db.database import Database

# An entry loses its title with its owner's account, and must not get it back.
_MISSING = entries.c.masked_title.is_(None) & entries.c.title.is_not(None)
_UNTITLED = select(*entries.c["id", "tournament_id", "title"]).where(_MISSING).order_by(entries.c.id.desc())


async def mask_missing_titles(database: Database, redaction: RedactionClient) -> None:
    async with database.read() as connection:
        untitled = (await connection.execute(_UNTITLED)).all()
    with suppress(ServiceDownError):  # The next run does the rest.
        for entry_id, tournament_id, title in untitled:
            masked = await redaction.mask_label(title)
            entry = update(entries).where(entries.c.id == entry_id, _MISSING)
            async with database.write() as connection:
                await lock_tournament(connection, tournament_id)
                await connection.execute(entry.values(masked_title=masked))
