from typing import Annotated

from fastapi import APIRouter, Query

from backend.injected import LoggedIn, TheGame, TheSite
from backend.paging import Cursor, PageSize
from backend.ranking.ladder import LadderPage, Sort, Standing

routes = APIRouter(tags=["ladder"])
_Sort = Annotated[
    Sort, Query(description="`rating` sorts by rating minus uncertainty, and leaves out those who have no rating.")
]


@routes.get("/ladder")
async def ladder(
    site: TheSite, game: TheGame, cursor: Cursor = None, limit: PageSize = 20, sort: _Sort = "points"
) -> LadderPage:
    return await site.ladder.page(game.name, limit, cursor, sort=sort)


@routes.get("/ladder/me")
async def my_standing(site: TheSite, game: TheGame, login: LoggedIn, sort: _Sort = "points") -> Standing | None:
    """Null in a ranking by score, trophies or rating, until the user has a result."""
    return await site.ladder.standing_if_any(game.name, login.user.id, sort)
