"""Builds the services of similarity."""

from backend.app.parts import Parts
from backend.features.similarity.service import SimilarityService
from backend.infra.rate_limits import RateLimiter


def wire(parts: Parts) -> list[object]:
    return [SimilarityService(parts.database, parts.queues, parts.provided[RateLimiter])]
