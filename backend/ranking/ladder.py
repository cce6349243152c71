"""Reading the ladder."""

from typing import Any

from pydantic import BaseModel, Field
from sqlalchemy import Row, Select, func, select, true

from backend.accounts.models import User, user_of
from backend.accounts.tables import USER_COLUMNS, users
from backend.database import Database
from backend.paging import read_cursor, write_cursor
from backend.ranking.tables import rating_counts, ratings
from backend.refusals import Reason, RefusedError


class Standing(BaseModel):
    rank: int = Field(description="Equal points share a rank.")
    user: User
    points: int
    wins: int
    draws: int
    losses: int


class LadderPage(BaseModel):
    items: list[Standing]
    next: str | None
    total: int


class Ladder:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def page(self, game: str, size: int, cursor: str | None = None, skip: int = 0) -> LadderPage:
        ordered = _standings(game).order_by(ratings.c.points.desc(), ratings.c.user_id).limit(size + 1)
        queries = [ordered.offset(skip)]
        if cursor:
            # Two seeks: one condition with OR would scan everyone who is level with the cursor.
            points, user_id = read_cursor(cursor)
            level = ordered.where(ratings.c.points == points, ratings.c.user_id > user_id)
            queries = [level, ordered.where(ratings.c.points < points)]
        async with self._database.read() as connection:
            rows = [row for query in queries for row in await connection.execute(query)]
            total = await connection.scalar(_count(game))
        items = [_standing(row) for row in rows[:size]]
        following = write_cursor(items[-1].points, items[-1].user.id) if len(rows) > size else None
        return LadderPage(items=items, next=following, total=total)

    async def standing(self, game: str, user_id: int) -> Standing:
        async with self._database.read() as connection:
            if row := (await connection.execute(_standings(game).where(ratings.c.user_id == user_id))).first():
                return _standing(row)
        raise RefusedError(Reason.NO_SUCH_USER)


def _count(game: str) -> Select[Any]:
    return select(func.coalesce(func.sum(rating_counts.c.players), 0)).where(rating_counts.c.game == game)


def _standings(game: str) -> Select[Any]:
    above = _count(game).where(rating_counts.c.points > ratings.c.points).scalar_subquery()
    return (
        select(ratings, *USER_COLUMNS, above.label("above"))
        .join(users)
        .where(ratings.c.game == game, ratings.c.ranked == true())
    )


def _standing(row: Row[Any]) -> Standing:
    user = user_of(row.user_id, row.name, row.avatar_version)
    return Standing(rank=row.above + 1, user=user, points=row.points, wins=row.wins, draws=row.draws, losses=row.losses)
