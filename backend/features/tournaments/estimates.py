"""How many games a tournament has, how long they take, and how many entrants it has room for."""

import math
from bisect import bisect_right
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


def estimate(shape: Tournament, entrants: int, move_ms: int, cores: int) -> Estimate:
    filled = replace(shape, entrants=range(entrants))
    games = total_games(filled)
    return Estimate(
        games=games,
        rounds=round_count(filled),
        quick_seconds=seconds_for(games, shape.games, 0, cores),
        slow_seconds=seconds_for(games, shape.games, _MOVES_PER_GAME * move_ms / 1000, cores),
        max_entrants=max_entrants(shape),
    )
