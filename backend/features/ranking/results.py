"""Applies the result of a match to the rankings."""

from sqlalchemy.ext.asyncio import AsyncConnection

from backend.features.ranking.dodges import count_dodge
from backend.features.ranking.points import award, outcome_of
from backend.features.ranking.scores import credit
from backend.live.models import MatchData
from games.interface import Ranking, Result


async def apply_result(
    connection: AsyncConnection, data: MatchData, result: Result, listed: bool
) -> dict[int, tuple[int, int]]:
    """Update the rankings in the transaction that ends a match.

    Return, for each user whose standing it changes, their points before and the change.
    """
    numbers = {seat.user_id: number for number, seat in enumerate(data.seats) if seat.user_id}
    if not listed:
        if data.origin.policy.rated:
            for user_id in sorted(user_id for user_id, number in numbers.items() if result.causes[number]):
                await count_dodge(connection, data.game.name, user_id)
        return {}
    outcomes = {user_id: outcome_of(result.places, number) for user_id, number in numbers.items()}
    if data.rated:
        totals = await award(connection, data.game.name, outcomes)
        return {user: (total - outcomes[user].points, outcomes[user].points) for user, total in totals.items()}
    if data.game.ranking in (Ranking.BEST_SCORE, Ranking.TROPHIES) and data.origin.policy.scored:
        earned = {user_id: (result.scores[number], outcomes[user_id]) for user_id, number in numbers.items()}
        return await credit(connection, data.game.name, data.game.ranking, data.id, earned)
    return {}
