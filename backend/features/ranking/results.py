"""Applies the results of matches to the rankings."""

from collections.abc import Iterable, Mapping, Sequence

from sqlalchemy.ext.asyncio import AsyncConnection

from backend.features.matches.settlement import FinishedMatch, PointChanges
from backend.features.ranking.dodges import count_dodge
from backend.features.ranking.points import award, outcome_of
from backend.features.ranking.ratings import Rating, Ratings, editing
from backend.features.ranking.scores import credit, lock_scorers
from backend.live.models import user_ids_of
from games.interface import Ranking


async def apply_results(connection: AsyncConnection, finished: Sequence[FinishedMatch]) -> PointChanges:
    """Update the rankings in the transaction that ends these matches, as if each had ended alone, in that order."""
    ranked = [match for match in finished if match.data.origin.policy.rated or _is_scored(match)]
    if not ranked:
        return {}
    banned = await lock_scorers(connection, _users_of(filter(_is_scored, ranked)))
    async with editing(connection, _users_of(ranked), {match.data.game.name for match in ranked}) as ladders:
        return {
            (match.data.id, user_id): change
            for match in ranked
            for user_id, change in _apply(ladders, match, banned).items()
        }


def _is_scored(match: FinishedMatch) -> bool:
    data = match.data
    by_score = data.game.ranking in (Ranking.BEST_SCORE, Ranking.TROPHIES)
    return by_score and data.origin.policy.scored and match.listed_at is not None


def _users_of(finished: Iterable[FinishedMatch]) -> list[int]:
    return user_ids_of(seat for match in finished for seat in match.data.seats)


def _apply(ladders: Ratings, match: FinishedMatch, banned: Mapping[int, bool]) -> dict[int, tuple[int, int]]:
    """Apply one result. Return, for each user whose standing it changes, their points before and the change."""
    data, result, game = match.data, match.result, match.data.game
    numbers = {user_id: number for number, seat in enumerate(data.seats) if (user_id := seat.user_id)}
    if match.listed_at is None:
        for user_id, number in numbers.items():
            if result.causes[number] and (rating := ladders.get((user_id, game.name))):
                count_dodge(rating)
        return {}
    outcomes = {user_id: outcome_of(result.places, number) for user_id, number in numbers.items()}
    if data.rated:
        return award(ladders, game.name, outcomes)
    changes = {}
    for user_id in numbers.keys() & banned.keys() if _is_scored(match) else ():
        rating = ladders.setdefault((user_id, game.name), Rating(ranked=not banned[user_id], points=0))
        changes[user_id] = credit(rating, game.ranking, data.id, result.scores[numbers[user_id]], outcomes[user_id])
    return changes
