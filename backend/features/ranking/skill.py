"""Skill ratings by openskill, and their scale for display. The ladder and the league share them."""

from collections.abc import Sequence
from typing import Any

from openskill.models import ThurstoneMostellerFull

_MODEL = ThurstoneMostellerFull()  # In one-on-one games the default model overstates its uncertainty.
_POINTS_PER_MU = 40  # A point is then about one Elo.

Skill = tuple[float, float]
"""A skill rating's mean and standard deviation."""
NEWCOMER: Skill = _MODEL.mu, _MODEL.sigma


def shown(mu: float, sigma: float) -> tuple[int, int]:
    """Return the rating and its uncertainty on the scale that people see."""
    return round(mu * _POINTS_PER_MU), round(2 * sigma * _POINTS_PER_MU)


def columns(mu: float, sigma: float) -> dict[str, Any]:
    """Return the column values that store a skill.

    Rankings are sorted by `floor`, so that a lucky start does not lead them.
    """
    rating, uncertainty = shown(mu, sigma)
    return {"mu": mu, "sigma": sigma, "floor": rating - uncertainty}


def after_game(skills: Sequence[Skill], places: Sequence[int]) -> list[Skill]:
    teams = _MODEL.rate([[_MODEL.rating(*skill)] for skill in skills], ranks=list(places))
    return [(rating.mu, rating.sigma) for (rating,) in teams]
