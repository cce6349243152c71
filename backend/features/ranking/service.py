"""Reading the ladder."""

from collections.abc import Sequence
from functools import cache
from typing import Any

from sqlalchemy import Row, Select, bindparam, func, select, true
from sqlalchemy.ext.asyncio import AsyncConnection

from backend.features.accounts.tables import USER_COLUMNS, users
from backend.features.ranking.schemas import LadderPage, Sort, Standing
from backend.features.ranking.skill import shown
from backend.features.ranking.tables import rating_counts, ratings, skill_counts
from backend.infra.db.batching import Batcher
from backend.infra.db.database import Database
from backend.infra.db.schema import MAX_ID
from backend.infra.errors import Reason, RefusedError
from backend.infra.identity import user_of
from backend.infra.paging import read_score_cursor, write_cursor
from games.catalog import GAMES
from games.interface import Ranking

_KEYS = {"points": (ratings.c.points, rating_counts.c.points), "rating": (ratings.c.floor, skill_counts.c.floor)}
"""For each order: the column to sort by, and the same column in the table that counts players."""
_POINTS = select(*ratings.c["user_id", "game", "points"]).where(
    ratings.c.user_id.in_(bindparam("users")), ratings.c.ranked == true()
)


class LadderService:
    """Reads pages of a ladder, and one user's standing on it."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._points = Batcher(database.read, _read_points)

    async def page(
        self, game: str, size: int, cursor: str | None = None, skip: int = 0, sort: Sort = "points"
    ) -> LadderPage:
        """Return one page of the ladder. `skip` is for the classic protocol, and works only by points."""
        _check_sort(game, sort)
        key, _ = _KEYS[sort]
        ordered = _ranked(game, sort).order_by(key.desc(), ratings.c.user_id)
        rows: list[Row[Any]] = []
        async with self._database.read() as connection:
            total = await connection.scalar(_count(game, sort))
            after = read_score_cursor(cursor) if cursor else await _key_at(connection, game, skip) if skip else None
            queries = [] if skip else [ordered]
            if after:
                # Two seeks: one condition with OR would scan everyone who is level with the cursor.
                value, user_id = after
                level = ordered.where(key == value, ratings.c.user_id > user_id)
                queries = [level, ordered.where(key < value)]
            for query in queries:
                rows += await connection.execute(_standings(game, sort, query.limit(size + 1 - len(rows))))
        items = [_standing(row) for row in rows[:size]]
        following = write_cursor(getattr(rows[size - 1], key.name), items[-1].user.id) if len(rows) > size else None
        return LadderPage(items=items, next=following, total=total)

    async def points(self, game: str, user_id: int) -> int:
        """Return a user's points in a game with points. It costs far less than their standing."""
        if (points := await self._points.submit((user_id, game))) is None:
            raise RefusedError(Reason.NO_SUCH_USER)
        return points

    async def standing(self, game: str, user_id: int) -> Standing:
        """Return a user's standing in a game with points, where everyone has one from the start."""
        found = await self.standing_if_any(game, user_id)
        assert found
        return found

    async def standing_if_any(self, game: str, user_id: int, sort: Sort = "points") -> Standing | None:
        """Return a user's standing, or None if it is by score, trophies or rating and they have not played yet."""
        _check_sort(game, sort)
        async with self._database.read() as connection:
            if row := (await connection.execute(_standing_in(game, sort), {"user": user_id})).first():
                return _standing(row)
        if GAMES[game].ranking is Ranking.POINTS and sort == "points":
            raise RefusedError(Reason.NO_SUCH_USER)
        return None


async def _read_points(connection: AsyncConnection, wanted: Sequence[tuple[int, str]]) -> list[int | None]:
    rows = await connection.execute(_POINTS, {"users": [user_id for user_id, _ in wanted]})
    points = {(user_id, game): points for user_id, game, points in rows}
    return [points.get(key) for key in wanted]


def _check_sort(game: str, sort: Sort) -> None:
    if sort == "rating" and GAMES[game].ranking is not Ranking.POINTS:
        raise RefusedError(Reason.NO_RATINGS, "sort")


async def _key_at(connection: AsyncConnection, game: str, position: int) -> tuple[int, int] | None:
    """Return the points and id of the player at a position, from 1. It scans only those who are tied with them."""
    running = func.sum(rating_counts.c.players).over(order_by=rating_counts.c.points.desc())
    levels = select(rating_counts, running.label("through")).where(rating_counts.c.game == game).subquery()
    reached = select(levels).where(levels.c.through >= position).order_by(levels.c.points.desc()).limit(1)
    if not (level := (await connection.execute(reached)).first()):
        return None
    equals = _ranked(game, "points").with_only_columns(ratings.c.user_id).where(ratings.c.points == level.points)
    ahead = position - 1 - (level.through - level.players)
    user_id = await connection.scalar(equals.order_by(ratings.c.user_id).offset(ahead).limit(1))
    return level.points, user_id or MAX_ID  # Someone may have left the level meanwhile.


def _count(game: str, sort: Sort) -> Select[Any]:
    counts = _KEYS[sort][1].table
    return select(func.coalesce(func.sum(counts.c.players), 0)).where(counts.c.game == game)


def _ranked(game: str, sort: Sort) -> Select[Any]:
    found = select(ratings).where(ratings.c.game == game, ratings.c.ranked == true())
    return found.where(ratings.c.floor.is_not(None)) if sort == "rating" else found


def _standings(game: str, sort: Sort, chosen: Select[Any]) -> Select[Any]:
    """Add users and ranks to the chosen rows.

    The rows are chosen first, or PostgreSQL may merge a long tie with all users from the first on.
    """
    few, (key, counted) = chosen.subquery(), _KEYS[sort]
    above = _count(game, sort).where(counted > few.c[key.name]).scalar_subquery()
    found = select(few, *USER_COLUMNS, above.label("above")).join(users, users.c.id == few.c.user_id)
    return found.order_by(few.c[key.name].desc(), few.c.user_id)


@cache
def _standing_in(game: str, sort: Sort) -> Select[Any]:
    return _standings(game, sort, _ranked(game, sort).where(ratings.c.user_id == bindparam("user")))


def _standing(row: Row[Any]) -> Standing:
    user = user_of(row.user_id, row.name, row.avatar_version)
    rating, uncertainty = (None, None) if row.mu is None else shown(row.mu, row.sigma)
    return Standing(
        rank=row.above + 1,
        user=user,
        points=row.points,
        rating=rating,
        uncertainty=uncertainty,
        wins=row.wins,
        draws=row.draws,
        losses=row.losses,
        match=row.match_id,
    )
