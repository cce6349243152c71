"""The routes of the ladder."""

from typing import Annotated

from fastapi import APIRouter, Query

from backend.features.accounts.dependencies import LoggedIn
from backend.features.ranking.schemas import LadderPage, Sort, Standing
from backend.features.ranking.service import LadderService
from backend.infra.http.dependencies import GameParam, Provided
from backend.infra.paging import Cursor, PageSize

routes = APIRouter(tags=["ladder"])
_Sort = Annotated[
    Sort, Query(description="`rating` sorts by rating minus uncertainty, and leaves out those who have no rating.")
]


@routes.get("/ladder")
async def ladder(
    ladder: Provided[LadderService],
    game: GameParam,
    cursor: Cursor = None,
    limit: PageSize = 20,
    sort: _Sort = "points",
) -> LadderPage:
    return await ladder.page(game.name, limit, cursor, sort=sort)


@routes.get("/ladder/me")
async def my_standing(
    ladder: Provided[LadderService], game: GameParam, login: LoggedIn, sort: _Sort = "points"
) -> Standing | None:
    """Null in a ranking by score, trophies or rating, until the user has a result."""
    return await ladder.standing_if_any(game.name, login.user.id, sort)
