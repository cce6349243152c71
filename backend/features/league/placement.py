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
MAX_GAMES = 30
PLACED_SIGMA = 3.4
HOUSE_SIGMA = 2.0

_POINTS_PER_MU = shown(1, 0)[0]
_LUCK_VARIANCE = NEWCOMER[1] ** 2 / 2
"""The variance of one game between two bots of known skill: twice the square of openskill's beta."""
_OVERHEAD_SECONDS = 2.0
"""Added to each game's time, so that all quick bots count as about equally quick."""
_INFORMATION_POWER = 8
_TIME_POWER = 2
_OPP = 0.0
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
    known = [bot.seconds_per_game for bot in (player, *others) if bot.seconds_per_game is not None]
    usual = fmean(known) if known else 0.0

    def seconds(bot: Candidate) -> float:
        return usual if bot.seconds_per_game is None else bot.seconds_per_game

    player = Candidate(
        0,
        player.mu + _OPP * player.sigma * math.tanh((player.mu - NEWCOMER[0]) / (2 * NEWCOMER[1])),
        player.sigma,
        player.seconds_per_game,
    )
    fixed = _OVERHEAD_SECONDS + seconds(player)
    return [
        _INFORMATION_POWER * _log_information(player, other) - _TIME_POWER * math.log(fixed + seconds(other))
        for other in others
    ]


def _log_information(player: Candidate, other: Candidate) -> float:
    variance = _LUCK_VARIANCE + player.sigma**2 + other.sigma**2
    return -0.38 * (player.mu - other.mu) ** 2 / variance - math.log(variance)


def _regular_log_weights(player: Candidate, others: Sequence[Candidate]) -> list[float]:
    return [-(((other.mu - player.mu) / (player.sigma + _VARIETY)) ** 2) / 2 for other in others]
