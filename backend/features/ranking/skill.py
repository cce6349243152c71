"""Skill as openskill keeps it, and on the scale that people see. The ladder and the league share it."""

from collections.abc import Sequence
from typing import Any

from openskill.models import ThurstoneMostellerFull

_MODEL = ThurstoneMostellerFull()  # In one-on-one games the default model overstates its uncertainty.
_POINTS_PER_MU = 40  # A point is then about one Elo.

Skill = tuple[float, float]
"""The mean and the standard deviation."""
NEWCOMER: Skill = _MODEL.mu, _MODEL.sigma


def shown(mu: float, sigma: float) -> tuple[int, int]:
    """The rating and its uncertainty."""
    return round(mu * _POINTS_PER_MU), round(2 * sigma * _POINTS_PER_MU)


def columns(mu: float, sigma: float) -> dict[str, Any]:
    """The values to store. Tables are sorted by `floor`, so that a lucky start does not lead them."""
    rating, uncertainty = shown(mu, sigma)
    return {"mu": mu, "sigma": sigma, "floor": rating - uncertainty}


def after_game(skills: Sequence[Skill], places: Sequence[int]) -> list[Skill]:
    teams = _MODEL.rate([[_MODEL.rating(*skill)] for skill in skills], ranks=list(places))
    return [(rating.mu, rating.sigma) for (rating,) in teams]
