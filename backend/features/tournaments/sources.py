"""Hands out the code of entries and of the starter project."""

from collections.abc import AsyncGenerator

from sqlalchemy import select

from backend.features.bots.contents import read_content
from backend.features.bots.file_lists import all_hashes, zip_of
from backend.features.bots.schemas import Bot, BotDraft, Code
from backend.features.bots.service import BotService
from backend.features.bots.uploads import FileService
from backend.features.tournaments.access import require_access
from backend.features.tournaments.reading import EntryRow, code_of, starter_of
from backend.features.tournaments.reasons import TournamentReason
from backend.features.tournaments.tables import entries
from backend.infra.db.database import Database
from backend.infra.errors import Reason, RefusedError
from backend.infra.rate_limits import Limit, RateLimiter
from backend.infra.scheduling.caller import Caller


class SourceService:
    def __init__(self, database: Database, bots: BotService, files: FileService, rate_limiter: RateLimiter) -> None:
        self._database, self._bots, self._files, self._rate_limiter = database, bots, files, rate_limiter

    async def code(self, viewer: int, tournament_id: int, entry_id: int) -> Code:
        return (await self._entry(viewer, tournament_id, entry_id))[1]

    async def file(self, viewer: int, tournament_id: int, entry_id: int, sha256: str) -> AsyncGenerator[bytes, None]:
        await self._rate_limiter.spend(Limit.FILE_DOWNLOADS_BY_USER, viewer)
        if sha256 not in all_hashes((await self.code(viewer, tournament_id, entry_id)).program()).values():
            raise RefusedError(Reason.NO_SUCH_FILE)
        return read_content(self._database, sha256)

    async def archive(self, viewer: int, tournament_id: int, entry_id: int) -> AsyncGenerator[bytes, None]:
        return await self._zip(viewer, *await self._entry(viewer, tournament_id, entry_id))

    async def starter_archive(self, viewer: int, tournament_id: int) -> AsyncGenerator[bytes, None]:
        _, starter, code = await self._starter(viewer, tournament_id)
        return await self._zip(viewer, starter, code)

    async def copy_starter(self, caller: Caller, viewer: int, tournament_id: int) -> Bot:
        game, starter, code = await self._starter(viewer, tournament_id)
        await self._files.copy_in(viewer, code.files)
        title = starter.masked_title or f"#{starter.id}"
        draft = BotDraft(title=title, language=code.language, source=code.source, files=list(code.files))
        return await self._bots.create(viewer, game, draft, caller=caller)

    async def _zip(self, viewer: int, entry: EntryRow, code: Code) -> AsyncGenerator[bytes, None]:
        await self._rate_limiter.spend(Limit.ARCHIVES_BY_USER, viewer)
        return zip_of(self._database, all_hashes(code.program()), entry.submitted_at)

    async def _entry(self, viewer: int, tournament_id: int, entry_id: int) -> tuple[EntryRow, Code]:
        found = select(entries).where(entries.c.id == entry_id, entries.c.tournament_id == tournament_id)
        async with self._database.read() as connection:
            access = await require_access(connection, tournament_id, viewer)
            entry = (await connection.execute(found)).first()
            if entry and entry.user_id != viewer and not access.is_staff:
                raise RefusedError(TournamentReason.NOT_TOURNAMENT_STAFF)
            if entry and (code := await code_of(connection, entry_id)):
                return entry, code
        raise RefusedError(TournamentReason.NO_SUCH_ENTRY)

    async def _starter(self, viewer: int, tournament_id: int) -> tuple[str, EntryRow, Code]:
        """Return the tournament's game, and its starter with the code."""
        async with self._database.read() as connection:
            access = await require_access(connection, tournament_id, viewer)
            starter = await starter_of(connection, tournament_id)
            if starter and (code := await code_of(connection, starter.id)):
                return access.tournament.game, starter, code
        raise RefusedError(TournamentReason.NO_STARTER)
