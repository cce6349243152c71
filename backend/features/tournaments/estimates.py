"""How many games a tournament has, how long they take, and how many entrants it has room for."""

import math
from bisect import bisect_right
from collections.abc import Iterable
from dataclasses import replace

from backend.features.tournaments import limits
from backend.features.tournaments.access import TournamentRow
from backend.features.tournaments.schemas import Estimate
from tournament.model import Tournament
from tournament.schedule import round_count, total_games

_SECONDS_PER_PAIRING, _SECONDS_PER_GAME = 0.11, 0.04
"""The CPU time that quick Python bots and the server take to begin a pairing, and to play and store a game."""
_MOVES_PER_GAME = 100
"""Those of both bots together, in a usual game."""
HOUSE_SECONDS = {"easy": 0.01, "medium": 0.1, "hard": 1.5, "champion": 2.5}
"""About the CPU time that a house bot takes in a game, whatever the move time."""


def shape_of(tournament: TournamentRow, baselines: int) -> Tournament:
    """Return a tournament with these settings, and no entrants yet."""
    return Tournament(
        tournament.format, tournament.games, 0, (), baselines=range(baselines), swiss_rounds=tournament.rounds
    )


def max_entrants(shape: Tournament) -> int:
    most = limits.MAX_ROUND_ROBIN_ENTRANTS if shape.format == "round_robin" else limits.MAX_ENTRANTS
    return bisect_right(
        range(1, most + 1), limits.MAX_GAMES, key=lambda count: total_games(replace(shape, entrants=range(count)))
    )


def seconds_for(games: int, games_per_pairing: int, bot_seconds_per_game: float, cores: int) -> int:
    per_game = _SECONDS_PER_PAIRING / games_per_pairing + _SECONDS_PER_GAME + bot_seconds_per_game
    return math.ceil(games * per_game / cores)


def estimate(shape: Tournament, entrants: int, house_bots: Iterable[str], move_ms: int, cores: int) -> Estimate:
    """Return the estimate for a tournament whose baselines include these house bots."""
    filled = replace(shape, entrants=range(entrants))
    games = total_games(filled)
    house_games = entrants * shape.games
    house_seconds = [HOUSE_SECONDS.get(name, 0) for name in house_bots]
    full_seconds = _MOVES_PER_GAME * move_ms / 1000
    # The slow estimate gives every bot its full time already, which a house bot may pass.
    beyond_full = sum(max(0, seconds - full_seconds / 2) for seconds in house_seconds)
    return Estimate(
        games=games,
        rounds=round_count(filled),
        quick_seconds=seconds_for(games, shape.games, 0, cores) + round(house_games * sum(house_seconds) / cores),
        slow_seconds=seconds_for(games, shape.games, full_seconds, cores) + round(house_games * beyond_full / cores),
        max_entrants=max_entrants(shape),
    )
