"""Masks the titles of entries: new ones, after an upgrade, and if the redaction service was down."""

from contextlib import suppress

from sqlalchemy import select, update

from backend.features.tournaments.access import lock_tournament
from backend.features.tournaments.tables import entries
from backend.infra.clients.redaction import RedactionClient
from backend.infra.clients.service_client import ServiceDownError
from backend.infra.db.database import Database

# An entry loses its title with its owner's account, and must not get it back.
_DUE = (entries.c.masked_title.is_(None) | entries.c.mask_outdated) & entries.c.title.is_not(None)
_TITLES = select(*entries.c["id", "tournament_id", "title"]).where(_DUE).order_by(entries.c.id.desc())


async def mask_titles(database: Database, redaction: RedactionClient, only: int | None = None) -> None:
    """Mask the titles of every tournament, or `only` those of one."""
    found = _TITLES.where(entries.c.tournament_id == only) if only else _TITLES
    async with database.read() as connection:
        titles = (await connection.execute(found)).all()
    with suppress(ServiceDownError):  # The next run does the rest.
        for entry_id, tournament_id, title in titles:
            masked = await redaction.mask_label(title)
            entry = update(entries).where(entries.c.id == entry_id, _DUE)
            async with database.write() as connection:
                await lock_tournament(connection, tournament_id)
                await connection.execute(entry.values(masked_title=masked, mask_outdated=False))
