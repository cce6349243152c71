"""Entering and leaving the league, and reading its table."""

from contextlib import suppress
from typing import Any

from sqlalchemy import Select, delete, func, insert, select, update

from backend.bots.library import Library
from backend.bots.tables import bots
from backend.database import Database, from_microseconds
from backend.league import skill
from backend.league.models import Entry, LeaguePage
from backend.league.roster import STANDINGS, entry_of
from backend.league.tables import entries, kept_games
from backend.paging import read_cursor, write_cursor
from backend.records.archive import summaries
from backend.records.models import MatchSummary
from backend.refusals import Reason, RefusedError
from backend.services import ServiceDownError, Services
from games.catalog import GAMES

MAX_ENTRIES = 5
"""For one user, so that nobody takes most of the league's time."""
_NEVER = from_microseconds(0)


class League:
    def __init__(self, database: Database, library: Library, services: Services) -> None:
        self._database, self._library, self._services = database, library, services

    async def page(self, game: str, size: int, cursor: str | None) -> LeaguePage:
        found = STANDINGS.where(entries.c.game == game).order_by(entries.c.floor.desc(), entries.c.id).limit(size + 1)
        if cursor:
            floor, last_id = read_cursor(cursor)
            found = found.where(entries.c.floor <= floor, (entries.c.floor < floor) | (entries.c.id > last_id))
        items = await self._read(found)
        last = items[size - 1] if len(items) > size else None
        return LeaguePage(items=items[:size], next=last and write_cursor(last.rating - last.uncertainty, last.id))

    async def owned_by(self, owner: int) -> list[Entry]:
        return await self._read(STANDINGS.where(bots.c.user_id == owner).order_by(entries.c.id))

    async def entry(self, entry_id: int) -> Entry:
        if found := await self._read(STANDINGS.where(entries.c.id == entry_id)):
            return found[0]
        raise RefusedError(Reason.NOT_IN_LEAGUE)

    async def games_of(self, entry_id: int) -> list[MatchSummary]:
        kept = select(kept_games.c.match_id).where(kept_games.c.entry_id == entry_id)
        async with self._database.read() as connection:
            ids = (await connection.scalars(kept.order_by(kept_games.c.match_id.desc()))).all()
            return await summaries(connection, ids)

    async def enter(self, owner: int, bot_id: int) -> Entry:
        """Entering again takes a bot off the bench."""
        game = (await self._library.get(owner, bot_id)).game
        bot = await self._library.ready_to_play(owner, bot_id, game)
        again = update(entries).where(entries.c.bot_id == bot_id).values(fault_streak=0).returning(entries.c.id)
        async with self._database.write() as connection:
            if not (entry_id := await connection.scalar(again)):
                if not await connection.scalar(select(bots.c.id).where(bots.c.id == bot_id)):
                    raise RefusedError(Reason.NO_SUCH_BOT)
                entered = select(func.count()).select_from(entries.join(bots)).where(bots.c.user_id == owner)
                if (await connection.execute(entered)).scalar_one() >= MAX_ENTRIES:
                    raise RefusedError(Reason.LEAGUE_FULL, limit=MAX_ENTRIES)
                row = _newcomer(game, bot_id=bot_id, version=bot.version)
                entry_id = (await connection.execute(insert(entries).returning(entries.c.id), row)).scalar_one()
        await self.follow_saves()
        return await self.entry(entry_id)

    async def withdraw(self, owner: int, bot_id: int) -> None:
        await self._library.get(owner, bot_id)
        async with self._database.write() as connection:
            await connection.execute(delete(entries).where(entries.c.bot_id == bot_id))

    async def seat_house_bots(self) -> None:
        """They give the first user someone to play, and everyone a yardstick."""
        wanted = {(game.name, name) for game in GAMES.values() for name in game.house_bots}
        seated = select(entries.c.game, entries.c.house).where(entries.c.house.is_not(None))
        async with self._database.write() as connection:
            for game, name in sorted(wanted - {tuple(row) for row in await connection.execute(seated)}):
                await connection.execute(insert(entries), _newcomer(game, house=name))

    async def follow_saves(self) -> None:
        """Brings entries up to their bots' latest good version and labels."""
        behind = entries.c.labelled_at.is_distinct_from(bots.c.updated_at) | (
            entries.c.version != bots.c.playing_version
        )
        found = select(entries.c.id.label("entry"), entries.c.mu, entries.c.version.label("rated"), bots)
        async with self._database.read() as connection:
            rows = (await connection.execute(found.join(bots).where(behind))).all()
        for row in rows:
            change: dict[str, Any] = {}
            if row.rated != row.playing_version:
                change = skill.columns(*skill.of_new_version(row.mu))
                change |= {"version": row.playing_version, "version_games": 0, "fault_streak": 0, "played_at": _NEVER}
            with suppress(ServiceDownError):  # No unchecked text reaches others; the next pass tries again.
                labels = {
                    key: (await self._services.redact(getattr(row, key))).text for key in ("title", "description")
                }
                change |= labels | {"labelled_at": row.updated_at}
            if change:
                async with self._database.write() as connection:
                    await connection.execute(update(entries).where(entries.c.id == row.entry), change)

    async def _read(self, found: Select[Any]) -> list[Entry]:
        async with self._database.read() as connection:
            return [entry_of(row) for row in await connection.execute(found)]


def _newcomer(game: str, **identity: object) -> dict[str, Any]:
    return {"game": game, "played_at": _NEVER, **identity, **skill.columns(*skill.NEWCOMER)}
