"""Changes to the ladder. Each runs inside its caller's transaction."""

from collections import Counter
from collections.abc import Mapping, Sequence
from enum import Enum

from sqlalchemy import Executable, bindparam, func, insert, literal, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from backend.accounts.tables import users
from backend.database import built_once, upsert
from backend.ranking.tables import rating_counts, ratings
from games.catalog import GAMES
from games.interface import Ranking

STARTING_POINTS = 1500
_WITH_POINTS = sorted(name for name, game in GAMES.items() if game.ranking is Ranking.POINTS)


class Outcome(Enum):
    WIN = "wins", 5
    DRAW = "draws", 0
    LOSS = "losses", -3

    def __init__(self, tally: str, points: int) -> None:
        self.tally, self.points = tally, points


_AWARDS = {
    outcome: update(ratings)
    .where(ratings.c.user_id == bindparam("user"), ratings.c.game == bindparam("ladder"))
    .values({"points": ratings.c.points + outcome.points, outcome.tally: ratings.c[outcome.tally] + 1})
    .returning(ratings.c.points, ratings.c.ranked)
    for outcome in Outcome
}


def outcome_of(places: Sequence[int], seat: int) -> Outcome:
    if places[seat] > 1:
        return Outcome.LOSS
    return Outcome.WIN if places.count(1) == 1 else Outcome.DRAW


async def enrol(connection: AsyncConnection, user_id: int) -> None:
    for game in _WITH_POINTS:
        row = {"user_id": user_id, "game": game, "points": STARTING_POINTS, "wins": 0, "draws": 0, "losses": 0}
        await connection.execute(insert(ratings), row)
        await recount(connection, game, {STARTING_POINTS: 1})


async def open_new_ladders(connection: AsyncConnection) -> None:
    """Puts everyone on the ladder of a game that is newer than their account."""
    for game in _WITH_POINTS:
        if await connection.scalar(select(ratings.c.user_id).where(ratings.c.game == game).limit(1)):
            continue
        start = {"game": game, "points": STARTING_POINTS, "wins": 0, "draws": 0, "losses": 0}
        everyone = select(users.c.id, ~users.c.banned, *map(literal, start.values()))
        await connection.execute(insert(ratings).from_select(["user_id", "ranked", *start], everyone))
        ranked = select(func.count()).where(ratings.c.game == game, ratings.c.ranked)
        await recount(connection, game, {STARTING_POINTS: (await connection.execute(ranked)).scalar_one()})


async def award(connection: AsyncConnection, game: str, outcomes: Mapping[int, Outcome]) -> dict[int, int]:
    """Returns each user's new points. The database does the sums, in id order, so none is lost and none deadlocks."""
    moved: Counter[int] = Counter()
    totals = {}
    for user_id, outcome in sorted(outcomes.items()):
        # No row comes back for an account deleted during the match.
        for points, ranked in await connection.execute(_AWARDS[outcome], {"user": user_id, "ladder": game}):
            totals[user_id] = points
            moved[points] += ranked
            moved[points - outcome.points] -= ranked
    await recount(connection, game, moved)
    return totals


async def set_ranked(connection: AsyncConnection, user_id: int, ranked: bool) -> None:
    """Takes a user off every ladder, or puts them back."""
    change = update(ratings).where(ratings.c.user_id == user_id, ratings.c.ranked != ranked).values(ranked=ranked)
    for game, points in sorted(await connection.execute(change.returning(ratings.c.game, ratings.c.points))):
        await recount(connection, game, {points: 1 if ranked else -1})


async def recount(connection: AsyncConnection, game: str, moved: Mapping[int, int]) -> None:
    rows = [{"game": game, "points": points, "players": by} for points, by in sorted(moved.items()) if by]
    if rows:
        await connection.execute(_adding(connection), rows)


@built_once
def _adding(connection: AsyncConnection) -> Executable:
    add = upsert(connection, rating_counts)
    more = {"players": rating_counts.c.players + add.excluded.players}
    return add.on_conflict_do_update(index_elements=["game", "points"], set_=more)
