"""Changes to the ladder. Each runs inside its caller's transaction.

None deadlocks, because all lock in one order: `ratings` by user, then for each game `rating_counts` and
`skill_counts` by key.
"""

from collections import Counter
from collections.abc import Mapping, Sequence
from enum import Enum
from typing import Any

from sqlalchemy import Executable, Row, bindparam, func, insert, literal, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from backend.features.accounts.tables import users
from backend.features.ranking import skill
from backend.features.ranking.tables import rating_counts, ratings, skill_counts
from backend.infra.db.database import cached_by_dialect, upsert
from games.catalog import GAMES
from games.interface import Ranking

STARTING_POINTS = 1500
WITH_POINTS = sorted(name for name, game in GAMES.items() if game.ranking is Ranking.POINTS)


class Outcome(Enum):
    """A player's outcome of a match, with the column that counts it and the points that it earns."""

    WIN = "wins", 5
    DRAW = "draws", 0
    LOSS = "losses", -3

    def __init__(self, tally: str, points: int) -> None:
        self.tally, self.points = tally, points


_CHANGE = update(ratings).where(ratings.c.user_id == bindparam("user"), ratings.c.game == bindparam("ladder"))
_AWARDS = {
    outcome: _CHANGE.values(
        {"points": ratings.c.points + outcome.points, outcome.tally: ratings.c[outcome.tally] + 1}
    ).returning(*ratings.c["user_id", "points", "ranked", "mu", "sigma", "floor"])
    for outcome in Outcome
}


def outcome_of(places: Sequence[int], seat: int) -> Outcome:
    if places[seat] > 1:
        return Outcome.LOSS
    return Outcome.WIN if places.count(1) == 1 else Outcome.DRAW


async def enrol(connection: AsyncConnection, user_id: int) -> None:
    """Put a new user on the ladder of every game that has points."""
    for game in WITH_POINTS:
        row = {"user_id": user_id, "game": game, "points": STARTING_POINTS, "wins": 0, "draws": 0, "losses": 0}
        await connection.execute(insert(ratings), row)
        await recount(connection, game, {STARTING_POINTS: 1})


async def create_missing_ladders(connection: AsyncConnection) -> None:
    """Put everyone on the ladder of a game that is newer than their account."""
    for game in WITH_POINTS:
        if await connection.scalar(select(ratings.c.user_id).where(ratings.c.game == game).limit(1)):
            continue
        start = {"game": game, "points": STARTING_POINTS, "wins": 0, "draws": 0, "losses": 0}
        everyone = select(users.c.id, ~users.c.banned, *map(literal, start.values()))
        await connection.execute(insert(ratings).from_select(["user_id", "ranked", *start], everyone))
        ranked = select(func.count()).where(ratings.c.game == game, ratings.c.ranked)
        await recount(connection, game, {STARTING_POINTS: (await connection.execute(ranked)).scalar_one()})


async def award(connection: AsyncConnection, game: str, outcomes: Mapping[int, Outcome]) -> dict[int, int]:
    """Change the points and skill ratings of a rated match's players, and return their new points."""
    moved: Counter[int] = Counter()
    rows: list[Row[Any]] = []
    for user_id, outcome in sorted(outcomes.items()):
        # No row comes back for an account deleted during the match.
        for row in await connection.execute(_AWARDS[outcome], {"user": user_id, "ladder": game}):
            rows.append(row)
            moved[row.points] += row.ranked
            moved[row.points - outcome.points] -= row.ranked
    floors = await _rate(connection, game, rows, [outcomes[row.user_id] for row in rows]) if rows else {}
    await recount(connection, game, moved, floors)
    return {row.user_id: row.points for row in rows}


async def _rate(connection: AsyncConnection, game: str, rows: list[Row[Any]], outcomes: list[Outcome]) -> Counter[int]:
    """Store new skill ratings in rows that are locked already. Return the change in players at each floor."""
    before = [skill.NEWCOMER if row.mu is None else (row.mu, row.sigma) for row in rows]
    places = [2 if outcome is Outcome.LOSS else 1 for outcome in outcomes]
    if len(rows) == 1:  # A deleted opponent's rating is gone, so they count as a newcomer.
        before.append(skill.NEWCOMER)
        places.append(2 if outcomes[0] is Outcome.WIN else 1)
    moved: Counter[int] = Counter()
    changes = []
    for row, after in zip(rows, skill.after_game(before, places), strict=False):
        values = skill.columns(*after)
        changes.append(values | {"user": row.user_id, "ladder": game})
        moved[values["floor"]] += row.ranked
        if row.floor is not None:
            moved[row.floor] -= row.ranked
    await connection.execute(_CHANGE, changes)
    return moved


async def unrank(connection: AsyncConnection, user_id: int) -> None:
    """Take a user off every ladder."""
    await set_ranked(connection, user_id, False)


async def set_ranked(connection: AsyncConnection, user_id: int, ranked: bool) -> None:
    """Take a user off every ladder, or put them back."""
    change = update(ratings).where(ratings.c.user_id == user_id, ratings.c.ranked != ranked).values(ranked=ranked)
    changed = await connection.execute(change.returning(ratings.c.game, ratings.c.points, ratings.c.floor))
    by = 1 if ranked else -1
    for game, points, floor in sorted(changed):
        await recount(connection, game, {points: by}, None if floor is None else {floor: by})


async def recount(
    connection: AsyncConnection, game: str, points: Mapping[int, int], floors: Mapping[int, int] | None = None
) -> None:
    """Add to the number of players at each number of points, and at each floor."""
    for key, moved in (("points", points), ("floor", floors or {})):
        if rows := [{"game": game, key: value, "players": by} for value, by in sorted(moved.items()) if by]:
            await connection.execute(_count_upserts(connection)[key], rows)


@cached_by_dialect
def _count_upserts(connection: AsyncConnection) -> dict[str, Executable]:
    statements: dict[str, Executable] = {}
    for key, counts in (("points", rating_counts), ("floor", skill_counts)):
        add = upsert(connection, counts)
        more = {"players": counts.c.players + add.excluded.players}
        statements[key] = add.on_conflict_do_update(index_elements=["game", key], set_=more)
    return statements
