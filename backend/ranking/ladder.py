"""Reading the ladder."""

from functools import cache
from typing import Any

from pydantic import BaseModel, Field
from sqlalchemy import Row, Select, bindparam, func, select, true
from sqlalchemy.ext.asyncio import AsyncConnection

from backend.accounts.models import User, user_of
from backend.accounts.tables import USER_COLUMNS, users
from backend.database import MAX_ID, Database
from backend.paging import read_score_cursor, write_cursor
from backend.ranking.tables import rating_counts, ratings
from backend.refusals import Reason, RefusedError
from games.catalog import GAMES
from games.interface import Ranking


class Standing(BaseModel):
    rank: int = Field(description="Equal points share a rank.")
    user: User
    points: int
    wins: int
    draws: int
    losses: int
    match: int | None = Field(description="Where the ranking is by best score, the match that made it.")


class LadderPage(BaseModel):
    items: list[Standing]
    next: str | None
    total: int


class Ladder:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def page(self, game: str, size: int, cursor: str | None = None, skip: int = 0) -> LadderPage:
        ordered = _ranked(game).order_by(ratings.c.points.desc(), ratings.c.user_id)
        rows: list[Row[Any]] = []
        async with self._database.read() as connection:
            total = await connection.scalar(_count(game))
            after = read_score_cursor(cursor) if cursor else await _key_at(connection, game, skip) if skip else None
            queries = [] if skip else [ordered]
            if after:
                # Two seeks: one condition with OR would scan everyone who is level with the cursor.
                points, user_id = after
                level = ordered.where(ratings.c.points == points, ratings.c.user_id > user_id)
                queries = [level, ordered.where(ratings.c.points < points)]
            for query in queries:
                rows += await connection.execute(_standings(game, query.limit(size + 1 - len(rows))))
        items = [_standing(row) for row in rows[:size]]
        following = write_cursor(items[-1].points, items[-1].user.id) if len(rows) > size else None
        return LadderPage(items=items, next=following, total=total)

    async def standing(self, game: str, user_id: int) -> Standing:
        """In a game with points, which everyone has from the start."""
        found = await self.standing_if_any(game, user_id)
        assert found
        return found

    async def standing_if_any(self, game: str, user_id: int) -> Standing | None:
        """A user has a score or trophies only once they have played."""
        async with self._database.read() as connection:
            if row := (await connection.execute(_standing_in(game), {"user": user_id})).first():
                return _standing(row)
        if GAMES[game].ranking is Ranking.POINTS:
            raise RefusedError(Reason.NO_SUCH_USER)
        return None


async def _key_at(connection: AsyncConnection, game: str, position: int) -> tuple[int, int] | None:
    """The points and id of the player at a position, from 1. It walks past only those who are level with them."""
    running = func.sum(rating_counts.c.players).over(order_by=rating_counts.c.points.desc())
    levels = select(rating_counts, running.label("through")).where(rating_counts.c.game == game).subquery()
    reached = select(levels).where(levels.c.through >= position).order_by(levels.c.points.desc()).limit(1)
    if not (level := (await connection.execute(reached)).first()):
        return None
    equals = _ranked(game).with_only_columns(ratings.c.user_id).where(ratings.c.points == level.points)
    ahead = position - 1 - (level.through - level.players)
    user_id = await connection.scalar(equals.order_by(ratings.c.user_id).offset(ahead).limit(1))
    return level.points, user_id or MAX_ID  # Someone may have left the level meanwhile.


def _count(game: str) -> Select[Any]:
    return select(func.coalesce(func.sum(rating_counts.c.players), 0)).where(rating_counts.c.game == game)


def _ranked(game: str) -> Select[Any]:
    return select(ratings).where(ratings.c.game == game, ratings.c.ranked == true())


def _standings(game: str, chosen: Select[Any]) -> Select[Any]:
    """The few rows are chosen first, or PostgreSQL may merge a long tie with all users from the first on."""
    few = chosen.subquery()
    above = _count(game).where(rating_counts.c.points > few.c.points).scalar_subquery()
    found = select(few, *USER_COLUMNS, above.label("above")).join(users, users.c.id == few.c.user_id)
    return found.order_by(few.c.points.desc(), few.c.user_id)


@cache
def _standing_in(game: str) -> Select[Any]:
    return _standings(game, _ranked(game).where(ratings.c.user_id == bindparam("user")))


def _standing(row: Row[Any]) -> Standing:
    user = user_of(row.user_id, row.name, row.avatar_version)
    return Standing(
        rank=row.above + 1,
        user=user,
        points=row.points,
        wins=row.wins,
        draws=row.draws,
        losses=row.losses,
        match=row.match_id,
    )
