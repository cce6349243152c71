"""Reads a tournament's grades and submissions for its staff."""

import asyncio
from collections.abc import AsyncGenerator
from datetime import tzinfo
from typing import NamedTuple

from sqlalchemy import select

from backend.features.bots.file_lists import zip_of
from backend.features.bots.tables import file_contents
from backend.features.grades.folders import folder_names
from backend.features.grades.sheet import grade_sheet
from backend.features.tournaments.access import require_staff
from backend.features.tournaments.reading import baselines_of, participants
from backend.features.tournaments.state import read_state
from backend.features.tournaments.tables import entries, entry_files
from backend.infra.db.database import Database
from backend.infra.rate_limits import Limit, RateLimiter
from backend.infra.timestamps import now
from tournament.columns import Language
from tournament.sheets import Sheet


class Grades(NamedTuple):
    sheet: Sheet
    finished: bool
    submissions: int


class GradeService:
    def __init__(self, database: Database, rate_limiter: RateLimiter) -> None:
        self._database, self._rate_limiter = database, rate_limiter

    async def grades(self, viewer: int, tournament_id: int, language: Language, zone: tzinfo) -> Grades:
        await self._rate_limiter.spend(Limit.REPORTS_BY_USER, viewer)
        async with self._database.read() as connection:
            tournament = await require_staff(connection, tournament_id, viewer)
            state = await read_state(connection, tournament)
            people = await participants(connection, tournament)
            baselines = await baselines_of(connection, tournament_id)
        finished = tournament.status == "finished"
        sheet = await asyncio.to_thread(
            grade_sheet, state, people, baselines, finished=finished, language=language, zone=zone
        )
        return Grades(sheet, finished, sum(bool(person.entry) for person in people))

    async def submissions(self, viewer: int, tournament_id: int) -> AsyncGenerator[bytes, None]:
        """Return the chunks of a zip that has a folder for each submission that counts."""
        await self._rate_limiter.spend(Limit.REPORTS_BY_USER, viewer)
        files = select(entry_files.c.entry_id, entry_files.c.path, file_contents.c.sha256)
        files = files.select_from(entry_files.join(entries).join(file_contents))
        async with self._database.read() as connection:
            tournament = await require_staff(connection, tournament_id, viewer)
            folders = folder_names(await participants(connection, tournament))
            rows = await connection.execute(files.where(entries.c.tournament_id == tournament_id))
        hashes = {f"{folders[row.entry_id]}/{row.path}": row.sha256 for row in rows if row.entry_id in folders}
        return zip_of(self._database, dict(sorted(hashes.items())), now())
