"""What the result of a match does to the rankings."""

from sqlalchemy.ext.asyncio import AsyncConnection

from backend.play.store import MatchRow
from backend.ranking.dodges import count_dodge
from backend.ranking.points import award, outcome_of
from backend.ranking.scores import credit
from games.interface import Ranking, Result


async def apply_result(
    connection: AsyncConnection, row: MatchRow, result: Result, listed: bool
) -> dict[int, tuple[int, int]]:
    """Updates the rankings in the transaction that ends a match.

    Returns, for each user whose standing it changes, their points before and the change.
    """
    numbers = {seat.user_id: number for number, seat in enumerate(row.seats) if seat.user_id}
    if not listed:
        if row.origin == "queue":
            for user_id in sorted(user_id for user_id, number in numbers.items() if result.causes[number]):
                await count_dodge(connection, row.game.name, user_id)
        return {}
    outcomes = {user_id: outcome_of(result.places, number) for user_id, number in numbers.items()}
    if row.rated:
        totals = await award(connection, row.game.name, outcomes)
        return {user: (total - outcomes[user].points, outcomes[user].points) for user, total in totals.items()}
    # In a race the course was known beforehand.
    if row.game.ranking in (Ranking.BEST_SCORE, Ranking.TROPHIES) and row.origin != "race":
        earned = {user_id: (result.scores[number], outcomes[user_id]) for user_id, number in numbers.items()}
        return await credit(connection, row.game.name, row.game.ranking, row.id, earned)
    return {}
