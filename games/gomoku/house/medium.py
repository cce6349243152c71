"""The medium bot: plays for shape, wins by fours alone, and stops an open four. It sees no further danger."""

from games.gomoku.house.bitboard import point_of, sides, threats
from games.gomoku.house.forcing import Search
from games.gomoku.house.shape import promising
from games.gomoku.rules import CENTRE, Point
from games.interface import Json

_WORK = 100


def move(state: Json) -> Point:
    if not state["stones"]:
        return CENTRE
    ours, theirs = sides(state)
    if first := Search().win(ours, theirs, 0, _WORK):
        return point_of(first)
    danger = threats(theirs, ours)
    urgent = danger.fives or sum(four for four, fives in danger.fours.items() if fives.bit_count() > 1)
    points = promising(state)
    return point_of(next((point for point in points if point & urgent), points[0]))
