"""Whom a league bot plays next, when it counts as placed, and what the house bots start from.

The constants are chosen by the simulation in `benchmarks/placement.py`.
"""

import math
import random
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean
from typing import Any

from backend.features.ranking.skill import NEWCOMER, Skill, shown
from games.interface import Game

MIN_GAMES = 10
MAX_GAMES = 20
PLACED_SIGMA = 3.0
HOUSE_SIGMA = 1.5

_POINTS_PER_MU = shown(1, 0)[0]
_LUCK_VARIANCE = NEWCOMER[1] ** 2 / 2
"""The variance of one game between two bots of known skill: twice the square of openskill's beta."""
_OVERHEAD_SECONDS = 4.0
"""Added to each game's time, so that all quick bots count as about equally quick."""
_TIME_POWER = 3
"""A game that takes twice as long is drawn an eighth as often."""
_CERTAINTY_POWER = 6
"""A newcomer is drawn about 500 times less often than a settled bot of the same rating."""
_MIN_WIDTH = 3.0
"""The standard deviation, in mu, of the draw among settled opponents."""
_WIDTH_PER_VARIANCE = 0.6
_LEAD = 3.0
"""How far ahead of its rating a bot aims at most, in multiples of the sigma that it has above the opponent's."""
_REACH = 6.0
"""How far beyond all the others a bot aims at most, in mu. From further out, skill would outweigh any slowness."""
_VARIETY = 4
"""How far from its own skill, at least, a bot looks in a regular round; with less it would meet only one opponent."""


@dataclass(frozen=True)
class Candidate:
    id: int
    mu: float
    sigma: float
    seconds_per_game: float | None
    """The wall time that this bot itself takes in a game, or None until it has played."""


def is_placed(sigma: float, version_games: int) -> bool:
    return version_games >= MAX_GAMES or (version_games >= MIN_GAMES and sigma <= PLACED_SIGMA)


def house_skill(game: Game[Any], name: str) -> Skill:
    """Return the skill that a house bot starts from: its declared rating, or else a newcomer's."""
    rating = game.house_ratings.get(name)
    return NEWCOMER if rating is None else (rating / _POINTS_PER_MU, HOUSE_SIGMA)


def choose_opponent(player: Candidate, others: Sequence[Candidate], placing: bool, chance: random.Random) -> Candidate:
    """Draw the opponent for one round from `others`, which must not be empty.

    Even for placing it is a draw: a rating earned against one opponent would measure only that pairing.
    """
    log_weights = _placing_log_weights(player, others) if placing else _regular_log_weights(player, others)
    # Relative to the best, or all would round to zero for a bot far from the rest.
    best = max(log_weights)
    return chance.choices(others, [math.exp(each - best) for each in log_weights])[0]


def _placing_log_weights(player: Candidate, others: Sequence[Candidate]) -> list[float]:
    """Favour opponents that are evenly matched, well known and quick."""
    known = [bot.seconds_per_game for bot in others if bot.seconds_per_game is not None]
    usual_seconds = fmean(known) if known else 0.0
    fixed_seconds = _OVERHEAD_SECONDS + (player.seconds_per_game or 0.0)
    lowest, highest = min(other.mu for other in others) - _REACH, max(other.mu for other in others) + _REACH
    # A rating that has moved far from a newcomer's usually has further to go, so aim ahead of it.
    direction = math.tanh((player.mu - NEWCOMER[0]) / (2 * NEWCOMER[1]))

    def log_weight(other: Candidate) -> float:
        aim = min(max(player.mu + _LEAD * direction * (player.sigma - other.sigma), lowest), highest)
        # Pairing uncertain bots closely sets lucky against lucky, which spreads equal bots far apart.
        width = max(_MIN_WIDTH, _WIDTH_PER_VARIANCE * other.sigma**2)
        noise = _LUCK_VARIANCE + other.sigma**2
        cost = fixed_seconds + (usual_seconds if other.seconds_per_game is None else other.seconds_per_game)
        return _log_bell(other.mu - aim, width) - _CERTAINTY_POWER * math.log(noise) - _TIME_POWER * math.log(cost)

    return [log_weight(other) for other in others]


def _regular_log_weights(player: Candidate, others: Sequence[Candidate]) -> list[float]:
    """Favour opponents of about the same skill, however slow."""
    return [_log_bell(other.mu - player.mu, player.sigma + _VARIETY) for other in others]


def _log_bell(distance: float, width: float) -> float:
    return -((distance / width) ** 2) / 2
