"""The ladders with points: who is on them, and what a rated match changes."""

from collections.abc import Mapping, Sequence
from enum import Enum

from sqlalchemy import func, insert, literal, select
from sqlalchemy.ext.asyncio import AsyncConnection

from backend.features.accounts.tables import users
from backend.features.ranking import skill
from backend.features.ranking.ratings import Rating, Ratings, editing, recount
from backend.features.ranking.tables import ratings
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

    def add_to_tally(self, rating: Rating) -> None:
        setattr(rating, self.tally, getattr(rating, self.tally) + 1)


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


def award(ladders: Ratings, game: str, outcomes: Mapping[int, Outcome]) -> dict[int, tuple[int, int]]:
    """Change the points and skill ratings of a rated match's players. Return their points before and the change."""
    players = {user_id: rating for user_id in sorted(outcomes) if (rating := ladders.get((user_id, game)))}
    if not players:
        return {}
    skills = [
        skill.NEWCOMER if rating.mu is None or rating.sigma is None else (rating.mu, rating.sigma)
        for rating in players.values()
    ]
    places = [2 if outcomes[user_id] is Outcome.LOSS else 1 for user_id in players]
    if len(players) == 1:  # A deleted opponent's rating is gone, so they count as a newcomer.
        skills.append(skill.NEWCOMER)
        places.append(2 if outcomes[min(players)] is Outcome.WIN else 1)
    changes = {}
    for (user_id, rating), after in zip(players.items(), skill.after_game(skills, places), strict=False):
        outcome = outcomes[user_id]
        changes[user_id] = rating.points, outcome.points
        rating.points += outcome.points
        outcome.add_to_tally(rating)
        vars(rating).update(skill.columns(*after))
    return changes


async def unrank(connection: AsyncConnection, user_id: int) -> None:
    """Take a user off every ladder."""
    await set_ranked(connection, user_id, False)


async def set_ranked(connection: AsyncConnection, user_id: int, ranked: bool) -> None:
    """Take a user off every ladder, or put them back."""
    async with editing(connection, [user_id], GAMES) as ladders:
        for rating in ladders.values():
            rating.ranked = ranked
