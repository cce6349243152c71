"""The routes of a tournament's similarity report, for its staff."""

from fastapi import APIRouter, Response

from backend.features.accounts.dependencies import LoggedIn, UserCaller
from backend.features.similarity.schemas import SimilarityReport
from backend.features.similarity.service import SimilarityService
from backend.infra.http.dependencies import Id, Provided
from similarity.side_by_side import SideBySide

routes = APIRouter(tags=["similarity"])


@routes.get("/tournaments/{tournament_id}/similarity")
async def similarity_report(
    tournament_id: Id, login: LoggedIn, caller: UserCaller, similarity: Provided[SimilarityService]
) -> SimilarityReport:
    """The pairs of entries that share code, for staff. It is evidence for a person to weigh, not a verdict."""
    return await similarity.report(caller, login.user.id, tournament_id)


@routes.get("/tournaments/{tournament_id}/similarity/pair", response_model=SideBySide)
async def similar_pair(
    tournament_id: Id, a: str, b: str, login: LoggedIn, caller: UserCaller, similarity: Provided[SimilarityService]
) -> Response:
    """Both sources and their matching passages, for staff. `a` and `b` are keys from the report."""
    body = await similarity.side_by_side(caller, login.user.id, tournament_id, a, b)
    return Response(body, media_type="application/json")
