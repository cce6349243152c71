from fastapi import APIRouter

from backend.injected import LoggedIn, TheGame, TheSite
from backend.paging import Cursor, PageSize
from backend.ranking.ladder import LadderPage, Standing

routes = APIRouter(tags=["ladder"])


@routes.get("/ladder")
async def ladder(site: TheSite, game: TheGame, cursor: Cursor = None, limit: PageSize = 20) -> LadderPage:
    return await site.ladder.page(game.name, limit, cursor)


@routes.get("/ladder/me")
async def my_standing(site: TheSite, game: TheGame, login: LoggedIn) -> Standing | None:
    """Null in a ranking by score or trophies, until the user has a result."""
    return await site.ladder.standing_if_any(game.name, login.user.id)
