"""Entering and leaving the league, and reading its table."""

from contextlib import suppress
from typing import Any

from sqlalchemy import Row, Select, delete, func, insert, select, update

from backend.features.bots.service import BotService, lock_bot
from backend.features.bots.tables import bots
from backend.features.league import ratings
from backend.features.league.placement import house_skill
from backend.features.league.roster import STANDINGS, entry_of, ranked_among
from backend.features.league.round_jobs import ROUND_JOB
from backend.features.league.schemas import Entry, LeaguePage
from backend.features.league.tables import entries, kept_games
from backend.features.matches.service import summaries
from backend.features.ranking.skill import columns
from backend.infra.clients.redaction import RedactionClient
from backend.infra.clients.service_client import ServiceDownError
from backend.infra.db.database import Database, upsert
from backend.infra.errors import Reason, RefusedError
from backend.infra.paging import read_score_cursor, write_cursor
from backend.infra.scheduling import job_store
from backend.live.schemas import MatchSummary
from games.catalog import GAMES

MAX_ENTRIES = 5
"""The most entries that one user may have, so that nobody takes most of the league's time."""


class LeagueService:
    def __init__(self, database: Database, bot_service: BotService, redaction: RedactionClient) -> None:
        self._database, self._bots, self._redaction = database, bot_service, redaction

    async def page(self, game: str, size: int, cursor: str | None, owners: Select[Any] | None = None) -> LeaguePage:
        """Return a page of the table. `owners` selects user ids, whose bots are then ranked with the house's alone."""
        listed = entries.c.game == game
        if owners is not None:
            listed &= entries.c.house.is_not(None) | bots.c.user_id.in_(owners)
        found = STANDINGS.where(listed).order_by(entries.c.floor.desc(), entries.c.id).limit(size + 1)
        if cursor:
            floor, last_id = read_score_cursor(cursor)
            found = found.where(entries.c.floor <= floor, (entries.c.floor < floor) | (entries.c.id > last_id))
        items = await self._read(found if owners is None else ranked_among(found, listed))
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
        """Enter a bot, with the rating that it had before. Entering again takes it off the bench."""
        game = (await self._bots.get(owner, bot_id)).game
        bot = await self._bots.ready_to_play(owner, bot_id, game)
        again = update(entries).where(entries.c.bot_id == bot_id).values(fault_streak=0).returning(entries.c.id)
        async with self._database.write() as connection:
            await lock_bot(connection, owner, bot_id)
            if not (entry_id := await connection.scalar(again)):
                entered = select(func.count()).select_from(entries.join(bots)).where(bots.c.user_id == owner)
                if (await connection.execute(entered)).scalar_one() >= MAX_ENTRIES:
                    raise RefusedError(Reason.LEAGUE_FULL, limit=MAX_ENTRIES)
                row = {"game": game, "bot_id": bot_id} | await ratings.starting_values(connection, owner, game, bot)
                entry_id = (await connection.execute(insert(entries).returning(entries.c.id), row)).scalar_one()
        await self.sync_with_bots()
        return await self.entry(entry_id)

    async def withdraw(self, owner: int, bot_id: int) -> None:
        await self._bots.get(owner, bot_id)
        removal = delete(entries).where(entries.c.bot_id == bot_id)
        await self._database.write_deletion(lambda connection: connection.execute(removal))

    async def add_house_bots(self) -> None:
        """Enter the house bots at their measured ratings, so that the first user has opponents and a scale."""
        async with self._database.write() as connection:
            for game, name in sorted((each.name, bot) for each in GAMES.values() for bot in each.house_bots):
                rating = columns(*house_skill(GAMES[game], name))
                this_bot = (entries.c.game == game) & (entries.c.house == name)
                if not await connection.scalar(select(entries.c.id).where(this_bot)):
                    add = upsert(connection, entries).on_conflict_do_nothing()  # Another backend may be starting too.
                    await connection.execute(add, {"game": game, "house": name} | ratings.to_be_placed())
                await connection.execute(update(entries).where(this_bot, entries.c.games == 0).values(rating))

    async def sync_with_bots(self) -> None:
        """Bring entries up to their bots' latest good version and labels."""
        old_labels = entries.c.labelled_at.is_distinct_from(bots.c.updated_at) | entries.c.mask_outdated
        behind = old_labels | (entries.c.version != bots.c.playing_version)
        found = select(entries.c.id.label("entry"), entries.c.labelled_at, entries.c.version.label("rated"), bots)
        async with self._database.read() as connection:
            rows = (await connection.execute(found.join(bots).where(behind))).all()
        for row in rows:
            change: dict[str, Any] = {}
            with suppress(ServiceDownError):  # No unchecked text reaches others; the next pass tries again.
                labels = {key: await self._redaction.mask_label(getattr(row, key)) for key in ("title", "description")}
                change |= labels | {"labelled_at": row.updated_at, "mask_outdated": False}
            if change or row.rated != row.playing_version:
                await self._sync_entry(row, change)

    async def _sync_entry(self, row: Row[Any], change: dict[str, Any]) -> None:
        """Update one entry, unless another pass was quicker, whose work this would undo."""
        this_entry = entries.c.id == row.entry
        untouched = select(entries.c.mu).where(
            this_entry, entries.c.version == row.rated, entries.c.labelled_at == row.labelled_at
        )
        async with self._database.write() as connection:
            await job_store.lock_queue(connection)
            if (mu := await connection.scalar(untouched.with_for_update(key_share=True))) is None:
                return
            if row.rated != row.playing_version:
                change |= ratings.to_be_placed(mu) | {"version": row.playing_version}
                # The old version's round would count for nothing, and a slow opponent would hold up the placing.
                await job_store.cancel(connection, ROUND_JOB, row.entry)
            await connection.execute(update(entries).where(this_entry), change)

    async def _read(self, found: Select[Any]) -> list[Entry]:
        async with self._database.read() as connection:
            return [entry_of(row) for row in await connection.execute(found)]
