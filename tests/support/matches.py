"""Matches that are opened and settled straight in the database, without being played."""

from backend.features.matches import settlement
from backend.features.matches.starting import NewMatch, insert_match
from backend.features.ranking.results import apply_results
from backend.features.ranking.service import LadderService
from backend.infra.identity import user_of
from backend.live.models import Seat
from backend.live.origins import MatchOrigin
from backend.live.schemas import Player
from games.catalog import GAMES
from games.interface import Result

USERS = range(1, 8)
"""The ids of the users in the `databases` fixture."""
RESULT_LISTENERS = [apply_results]


def seat_of(user_id):
    return Seat(Player(user=user_of(user_id, str(user_id)), house=None, bot=None, points=1500))


async def open_between(database, *user_ids, origin=MatchOrigin.QUEUE, game="snake"):
    """Store a running match that the backend "first" owns."""
    seats = [seat_of(user_id) for user_id in user_ids]
    async with database.write() as connection:  # Without taking their seats, so that a user may be in many at once.
        return await insert_match(connection, NewMatch(GAMES[game], seats, origin), "first")


async def settle(database, match, ending):
    """Store an ending, with its effect on the ladder."""
    async with database.write() as connection:
        return (await settlement.settle(connection, [(match, ending)], RESULT_LISTENERS))[0]


def result(*places):
    """Return the result of a match that is long enough to count."""
    return Result(places, (6, 6), (None, "wall"), steps=5)


async def every_page(fetch):
    items, cursor = [], None
    while True:
        page = await fetch(cursor)
        items += page.items
        if not (cursor := page.next):
            return items


async def by_rating(database):
    """Return the ladder sorted by rating, after checking its ranks and its total."""
    standings = await every_page(lambda cursor: LadderService(database).page("snake", 2, cursor, sort="rating"))
    floors = [each.rating - each.uncertainty for each in standings]
    assert floors == sorted(floors, reverse=True)
    assert [each.rank for each in standings] == [floors.index(floor) + 1 for floor in floors]
    assert (await LadderService(database).page("snake", 2, sort="rating")).total == len(standings)
    return standings
