"""The rankings that only ever rise: best scores and trophies. A user enters one with their first result."""

from collections import Counter
from collections.abc import Mapping

from sqlalchemy import insert, literal, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from backend.features.accounts.tables import users
from backend.features.ranking.points import Outcome, recount
from backend.features.ranking.tables import ratings
from games.interface import Ranking


async def credit(
    connection: AsyncConnection, game: str, ranking: Ranking, match_id: int, earned: Mapping[int, tuple[int, Outcome]]
) -> dict[int, tuple[int, int]]:
    """Credit each user's score and outcome, and return their points before and their gain."""
    moved: Counter[int] = Counter()
    changes = {}
    for user_id, (score, outcome) in sorted(earned.items()):
        # The lock on the account keeps out a ban, and any other match of theirs that ends now.
        account = select(users.c.banned).where(users.c.id == user_id).with_for_update(key_share=True)
        if (banned := await connection.scalar(account)) is None:
            continue
        theirs = (ratings.c.user_id == user_id) & (ratings.c.game == game)
        before = await connection.scalar(select(ratings.c.points).where(theirs))
        if before is None:
            row = {"user_id": user_id, "game": game, "ranked": not banned, "points": 0, "wins": 0, "draws": 0}
            await connection.execute(insert(ratings), row | {"losses": 0})
        else:
            moved[before] -= not banned
        before = before or 0
        after = before + score if ranking is Ranking.TROPHIES else max(before, score)
        change = {"points": literal(after), outcome.tally: ratings.c[outcome.tally] + 1}
        if ranking is Ranking.BEST_SCORE and after > before:
            change["match_id"] = literal(match_id)
        await connection.execute(update(ratings).where(theirs).values(change))
        moved[after] += not banned
        changes[user_id] = before, after - before
    await recount(connection, game, moved)
    return changes
