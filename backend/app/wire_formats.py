"""Builds the service of grades."""

from backend.app.parts import Parts
from backend.features.grades.service import GradeService
from backend.infra.rate_limits import RateLimiter


def wire(parts: Parts) -> list[object]:
    return [GradeService(parts.database, parts.provided[RateLimiter])]
