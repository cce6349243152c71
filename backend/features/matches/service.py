"""Reading stored matches."""

from collections import defaultdict
from collections.abc import Sequence
from datetime import datetime
from typing import Any

from sqlalchemy import ColumnElement, Row, bindparam, select, tuple_
from sqlalchemy.ext.asyncio import AsyncConnection

from backend.features.accounts.tables import USER_COLUMNS, users
from backend.features.matches.counting import count_listed
from backend.features.matches.history import own_seats
from backend.features.matches.replays import explain
from backend.features.matches.schemas import BotLog, MatchPage, OwnMatch, OwnMatchPage
from backend.features.matches.tables import bot_logs, matches, seats
from backend.features.matches.visibility import IS_PUBLIC, Visibility
from backend.infra.db.database import Database
from backend.infra.errors import Reason, RefusedError
from backend.infra.identity import user_of
from backend.infra.paging import read_cursor, write_cursor
from backend.infra.timestamps import from_microseconds, to_microseconds
from backend.live.origins import MatchOrigin
from backend.live.schemas import MatchSummary, Player, SeatedBot, is_rated
from games.record import Record, RecordedPlayer, Setup

_SEATS_OF_MATCHES = (
    select(seats, *USER_COLUMNS, *matches.c["origin", "unrated_reason", "status", "started_at", "ended_at", "result"])
    .select_from(seats.join(matches).outerjoin(users))
    .where(seats.c.match_id.in_(bindparam("ids")))
    .order_by(seats.c.seat)
)
_SEATS_OF_PUBLIC_MATCHES = _SEATS_OF_MATCHES.where(IS_PUBLIC)


class MatchService:
    """Reads stored matches as summaries, records and bot logs.

    A `viewer` is a user's id. Without one, only what a visitor may see is found.
    """

    def __init__(self, database: Database) -> None:
        self._database = database
        self.visibility = Visibility()

    async def page(
        self, game: str, size: int, cursor: str | None = None, user_id: int | None = None, skip: int = 0
    ) -> MatchPage:
        """Return a page of listed matches, newest first."""
        table, match_id = (matches, matches.c.id) if user_id is None else (seats, seats.c.match_id)
        found = select(table.c.listed_at, match_id).where(table.c.game == game, table.c.listed_at.is_not(None))
        if user_id is not None:
            found = found.where(seats.c.user_id == user_id).distinct()
        if cursor:
            moment, last_id = read_cursor(cursor)
            found = found.where(tuple_(table.c.listed_at, match_id) < (from_microseconds(max(moment, 0)), last_id))
        found = found.order_by(table.c.listed_at.desc(), match_id.desc()).offset(skip).limit(size + 1)
        async with self._database.read() as connection:
            keys = (await connection.execute(found)).all()
            items = await summaries(connection, [key[1] for key in keys[:size]])
        following = write_cursor(to_microseconds(keys[size - 1][0]), items[-1].id) if len(keys) > size else None
        return MatchPage(items=items, next=following)

    async def own_page(
        self,
        user_id: int,
        size: int,
        cursor: str | None,
        game: str | None,
        bot_id: int | None,
        since: datetime | None,
        origins: Sequence[MatchOrigin],
    ) -> OwnMatchPage:
        """Return a page of all of a user's finished matches, newest first."""
        before, visible = read_cursor(cursor)[1] if cursor else None, self.visibility.condition(user_id)
        async with self._database.read() as connection:
            held = await own_seats(connection, user_id, size + 1, before, game, bot_id, since, origins, visible)
            ids = list(held)[:size]
            found = await summaries(connection, ids, visible)
        items = [OwnMatch(**dict(each), your_seats=held[each.id]) for each in found]
        return OwnMatchPage(items=items, next=write_cursor(0, ids[-1]) if len(held) > size else None)

    async def count(self, game: str) -> int:
        return await count_listed(self._database, game)

    async def summary(self, match_id: int, viewer: int | None = None) -> MatchSummary:
        if found := await self.summaries([match_id], viewer):
            return found[0]
        raise RefusedError(Reason.NO_SUCH_MATCH)

    async def summaries(self, ids: Sequence[int], viewer: int | None = None) -> list[MatchSummary]:
        async with self._database.read() as connection:
            found = await summaries(connection, ids)
            if len(found) < len(ids):  # Only then is the dearer condition needed.
                found = await summaries(connection, ids, self.visibility.condition(viewer))
        return found

    async def with_records(self, wanted: Sequence[MatchSummary]) -> list[tuple[MatchSummary, Record]]:
        """Pair each match with its record, leaving out the unfinished and those deleted since, as league games are."""
        finished = [match for match in wanted if match.status == "finished"]
        found = select(matches).where(matches.c.id.in_([match.id for match in finished]))
        async with self._database.read() as connection:
            rows = {row.id: row for row in await connection.execute(found)}
        return [(match, _record(match, rows[match.id])) for match in finished if match.id in rows]

    async def finished(self, match_id: int, viewer: int | None = None) -> tuple[MatchSummary, Record]:
        match = await self.summary(match_id, viewer)
        if match.status != "finished":
            raise RefusedError(Reason.MATCH_RUNNING if match.status == "running" else Reason.MATCH_VOID)
        if found := await self.with_records([match]):
            return found[0]
        raise RefusedError(Reason.NO_SUCH_MATCH)

    async def record(self, match_id: int, viewer: int | None = None) -> Record:
        return (await self.finished(match_id, viewer))[1]

    async def bot_logs(self, match_id: int, viewer: int) -> list[BotLog]:
        same_seat = (seats.c.match_id == bot_logs.c.match_id) & (seats.c.seat == bot_logs.c.seat)
        found = select(bot_logs, seats.c.bot_id).join(seats, same_seat).where(bot_logs.c.match_id == match_id)
        async with self._database.read() as connection:
            if not await summaries(connection, [match_id], self.visibility.condition(viewer)):
                return []
            terms = await self.visibility.log_terms(connection, match_id, viewer)
            readable = found if terms.reads_all else found.where(bot_logs.c.user_id == viewer)
            rows = (await connection.execute(readable.order_by(bot_logs.c.seat))).all()
        if not rows:
            return []
        record = await self.record(match_id, viewer)
        return [
            explain(record, row.seat, row.bot_id if row.user_id == viewer else None, row.moves, terms.move_ms)
            for row in rows
        ]


async def summaries(
    connection: AsyncConnection, ids: Sequence[int], visible: ColumnElement[bool] | None = None
) -> list[MatchSummary]:
    """Return the summaries of the matches that exist and are `visible`, by default public, in the order of `ids`.

    It is one query, so that a match and its seats are seen at the same moment.
    """
    query = _SEATS_OF_PUBLIC_MATCHES if visible is None else _SEATS_OF_MATCHES.where(visible)
    rows: dict[int, list[Row[Any]]] = defaultdict(list)
    for row in await connection.execute(query, {"ids": ids}):
        rows[row.match_id].append(row)
    return [_summary(rows[match_id]) for match_id in ids if match_id in rows]


def _summary(rows: list[Row[Any]]) -> MatchSummary:
    first = rows[0]
    return MatchSummary(
        id=first.match_id,
        game=first.game,
        status=first.status,
        origin=first.origin,
        rated=is_rated(MatchOrigin(first.origin), first.unrated_reason),
        unrated_reason=first.unrated_reason,
        listed=first.listed_at is not None,
        started_at=first.started_at,
        ended_at=first.ended_at,
        players=[_player(row) for row in rows],
        result=first.result,
    )


def _player(row: Row[Any]) -> Player:
    bot_id = row.bot_id if row.user_id else None
    return Player(
        user=user_of(row.user_id, row.name, row.avatar_version) if row.user_id else None,
        house=row.house,
        bot=SeatedBot(id=bot_id, title=row.bot_title, version=row.bot_version) if row.bot_version else None,
        remote=row.remote,
        points=row.points,
        points_change=row.points_change,
        fault=row.fault,
    )


def _record(match: MatchSummary, row: Row[Any]) -> Record:
    players = [
        RecordedPlayer(
            name=player.user.username if player.user else f"house:{player.house}" if player.house else "",
            bot=player.bot.title if player.bot else None,
            version=player.bot.version if player.bot else None,
            fault=player.fault,
            remote=player.remote,
        )
        for player in match.players
    ]
    setup = Setup(seed=row.seed, seats=len(players), options=row.options)
    return Record(game=row.game, rules=row.rules, setup=setup, players=players, inputs=row.inputs, result=row.result)
