from fastapi import APIRouter

from backend.injected import LoggedIn, TheGame, TheSite
from backend.paging import Cursor, PageSize
from backend.ranking.ladder import LadderPage, Standing

routes = APIRouter(tags=["ladder"])


@routes.get("/ladder")
async def ladder(site: TheSite, game: TheGame, cursor: Cursor = None, limit: PageSize = 20) -> LadderPage:
    return await site.ladder.page(game.name, limit, cursor)


@routes.get("/ladder/me")
async def my_standing(site: TheSite, game: TheGame, login: LoggedIn) -> Standing:
    return await site.ladder.standing(game.name, login.user.id)
