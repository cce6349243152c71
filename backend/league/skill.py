"""A bot's skill as openskill keeps it, and on the scale that people see."""

from typing import Any

from openskill.models import ThurstoneMostellerFull

PLACING_GAMES = 20
BENCHING_FAULTS = 10
_MODEL = ThurstoneMostellerFull()  # In one-on-one games the default model overstates its uncertainty.
_POINTS_PER_MU = 40  # A point is then about one Elo.

Skill = tuple[float, float]
NEWCOMER: Skill = _MODEL.mu, _MODEL.sigma


def shown(mu: float, sigma: float) -> tuple[int, int]:
    """The rating and its uncertainty."""
    return round(mu * _POINTS_PER_MU), round(2 * sigma * _POINTS_PER_MU)


def columns(mu: float, sigma: float) -> dict[str, Any]:
    rating, uncertainty = shown(mu, sigma)
    return {"mu": mu, "sigma": sigma, "floor": rating - uncertainty}


def of_new_version(mu: float) -> Skill:
    """The old version is the best guess, but the new one may be anything."""
    return mu, _MODEL.sigma


def after_game(skills: list[Skill], places: tuple[int, ...]) -> list[Skill]:
    teams = _MODEL.rate([[_MODEL.rating(*skill)] for skill in skills], ranks=list(places))
    return [(rating.mu, rating.sigma) for (rating,) in teams]
