"""Exports everything stored about a user as a ZIP file."""

import asyncio
import tempfile
from collections.abc import AsyncIterable, AsyncIterator, Awaitable, Callable
from typing import IO, Any
from zipfile import ZIP_DEFLATED, ZipFile

import orjson
from sqlalchemy import Executable, case, select
from sqlalchemy.ext.asyncio import AsyncConnection

from backend.features.accounts.tables import personal_tokens, users
from backend.features.bots.contents import read_content
from backend.features.bots.file_lists import read_code
from backend.features.bots.tables import bot_version_files, bot_versions, bots, file_contents
from backend.features.bots.versions import files_of
from backend.features.chat.tables import chat_lines
from backend.features.league.tables import bot_ratings, duels, entries
from backend.features.matches.service import MatchService
from backend.features.matches.tables import bot_logs, seats
from backend.features.profiles.tables import avatars
from backend.features.ranking.tables import ratings
from backend.features.rooms.tables import rooms
from backend.infra.db.database import Database
from backend.infra.errors import Reason, RefusedError
from botproject.layout import ENTRY_POINTS

ExportSection = tuple[str, Callable[[AsyncConnection, int], Awaitable[Any]]]
"""A further key of `account.json`, and the function that reads its value for a user."""
_BATCH = 50
_ABOUT_BOT = [column for column in bots.c if column.name not in ("saves_begun", "save_stored")]


class Exporter:
    """Builds the ZIP file of a user's data."""

    def __init__(self, database: Database, matches: MatchService) -> None:
        self._database, self._matches = database, matches
        self.sections: list[ExportSection] = []

    async def export(self, user_id: int) -> IO[bytes]:
        """Return the ZIP as a temporary file, which the caller closes.

        It is filled in batches, since a user's files and logs may be larger than our memory.
        """
        file = tempfile.TemporaryFile()  # noqa: SIM115
        with ZipFile(file, "w", ZIP_DEFLATED) as archive:
            account = await self._rows(
                select(users.c.id, users.c.name, users.c.created_at).where(users.c.id == user_id)
            )
            if not account:
                raise RefusedError(Reason.NOT_LOGGED_IN)
            ladders = await self._rows(select(ratings).where(ratings.c.user_id == user_id).order_by(ratings.c.game))
            league = await self._rows(
                select(entries).join(bots).where(bots.c.user_id == user_id).order_by(entries.c.id)
            )
            duelled = await self._rows(select(duels).join(bots).where(bots.c.user_id == user_id).order_by(duels.c.id))
            chat = select(*chat_lines.c["channel", "text", "created_at"]).where(chat_lines.c.text.is_not(None))
            said = await self._rows(chat.where(chat_lines.c.user_id == user_id).order_by(chat_lines.c.id))
            about = {"account": account[0], "ladders": ladders, "league": league, "duels": duelled, "chat": said}
            about["rooms"] = await self._rows(select(rooms).where(rooms.c.host_id == user_id).order_by(rooms.c.code))
            rated = select(bot_ratings).where(bot_ratings.c.user_id == user_id).order_by(bot_ratings.c.bot_id)
            about["bot_ratings"] = await self._rows(rated)
            tokens = select(*personal_tokens.c["id", "name", "created_at", "last_used_at"]).filter_by(user_id=user_id)
            about["tokens"] = await self._rows(tokens.order_by(personal_tokens.c.id))
            async with self._database.read() as connection:
                about |= {key: await read(connection, user_id) for key, read in self.sections}
            archive.writestr("account.json", _pretty(about))
            for avatar in await self._rows(select(avatars).where(avatars.c.user_id == user_id)):
                archive.writestr("avatar.png", avatar["png"])
            for bot in await self._rows(select(*_ABOUT_BOT).where(bots.c.user_id == user_id).order_by(bots.c.id)):
                await _write(archive, f"bots/{bot['id']}.json", self._bot(bot))
            for content in await self._rows(_contents_beside_sources(user_id)):
                await _write(archive, f"files/{content['sha256']}", read_content(self._database, content["sha256"]))
            for name, batches in (("matches.jsonl", self._records), ("bot-logs.jsonl", self._logs)):
                lines = (b"".join(orjson.dumps(line) + b"\n" for line in batch) async for batch in batches(user_id))
                await _write(archive, name, lines)
        file.seek(0)
        return file

    async def _bot(self, bot: dict[str, Any]) -> AsyncIterator[bytes]:
        """Yield the JSON of a bot and its versions, one version at a time."""
        yield _pretty(bot).removesuffix(b"\n}") + b',\n  "versions": [\n'
        kept = select(bot_versions).where(bot_versions.c.bot_id == bot["id"]).order_by(bot_versions.c.number)
        separator = b""
        for row in await self._rows(kept):
            async with self._database.read() as connection:
                code = await read_code(connection, row["language"], files_of(bot["id"], row["number"]))
            if code:
                yield separator + _pretty(row | code.model_dump())
                separator = b",\n"
        yield b"\n]}"

    async def _match_ids(self, user_id: int) -> list[list[int]]:
        played = select(seats.c.match_id).where(seats.c.user_id == user_id).distinct().order_by(seats.c.match_id)
        ids = [row["match_id"] for row in await self._rows(played)]
        return [ids[start : start + _BATCH] for start in range(0, len(ids), _BATCH)]

    async def _records(self, user_id: int) -> AsyncIterator[list[dict[str, Any]]]:
        for ids in await self._match_ids(user_id):
            pairs = await self._matches.with_records(await self._matches.summaries(ids, user_id))
            yield [record.model_dump() | {"match": match.model_dump()} for match, record in pairs]

    async def _logs(self, user_id: int) -> AsyncIterator[list[dict[str, Any]]]:
        for ids in await self._match_ids(user_id):
            # A log would give away a result that is still hidden from the user.
            visible = [match.id for match in await self._matches.summaries(ids, user_id)]
            mine = select(bot_logs).where(bot_logs.c.user_id == user_id, bot_logs.c.match_id.in_(visible))
            yield await self._rows(mine.order_by(bot_logs.c.match_id, bot_logs.c.seat))

    async def _rows(self, query: Executable) -> list[dict[str, Any]]:
        async with self._database.read() as connection:
            # Column names are a subclass of str, which orjson refuses as keys.
            return [{str(k): v for k, v in row.items()} for row in (await connection.execute(query)).mappings()]


def _contents_beside_sources(user_id: int) -> Executable:
    """Select the user's contents, except those that are only entry points, whose text is in the bots' JSON."""
    named = select(bot_version_files).where(bot_version_files.c.content_id == file_contents.c.id)
    is_entry_point = bot_version_files.c.path == case(ENTRY_POINTS, value=bot_versions.c.language)
    wanted = ~named.exists() | named.join(bot_versions).where(~is_entry_point).exists()
    return select(file_contents.c.sha256).where(file_contents.c.user_id == user_id, wanted).order_by(file_contents.c.id)


async def _write(archive: ZipFile, name: str, chunks: AsyncIterable[bytes]) -> None:
    with archive.open(name, "w", force_zip64=True) as entry:
        async for chunk in chunks:
            await asyncio.to_thread(entry.write, chunk)


def _pretty(value: object) -> bytes:
    return orjson.dumps(value, option=orjson.OPT_INDENT_2)
