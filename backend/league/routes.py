from fastapi import APIRouter

from backend.injected import Id, LoggedIn, TheGame, TheSite
from backend.league.duels import DUELS_PER_BOT
from backend.league.keeping import GAMES_PER_ENTRY
from backend.league.models import Duel, Entry, LeaguePage, NewDuel
from backend.paging import Cursor, PageSize
from backend.records.models import MatchSummary

routes = APIRouter(tags=["league"])


@routes.get("/league")
async def league_table(site: TheSite, game: TheGame, cursor: Cursor = None, limit: PageSize = 20) -> LeaguePage:
    return await site.league.page(game.name, limit, cursor)


@routes.get("/league/mine")
async def my_entries(site: TheSite, login: LoggedIn) -> list[Entry]:
    return await site.league.owned_by(login.user.id)


@routes.get("/league/entries/{entry_id}")
async def read_entry(site: TheSite, entry_id: Id) -> Entry:
    return await site.league.entry(entry_id)


@routes.get("/league/entries/{entry_id}/games", description=f"The last {GAMES_PER_ENTRY}, newest first.")
async def entry_games(site: TheSite, entry_id: Id) -> list[MatchSummary]:
    return await site.league.games_of(entry_id)


@routes.put("/bots/{bot_id}/league")
async def enter_league(site: TheSite, login: LoggedIn, bot_id: Id) -> Entry:
    """Enters the bot, or takes it off the bench. Its later versions follow by themselves."""
    return await site.league.enter(login.user.id, bot_id)


@routes.delete("/bots/{bot_id}/league", status_code=204)
async def leave_league(site: TheSite, login: LoggedIn, bot_id: Id) -> None:
    """Its league games are deleted. Its rating is kept for when it enters again."""
    await site.league.withdraw(login.user.id, bot_id)


@routes.post("/bots/{bot_id}/duels", status_code=201)
async def start_duel(site: TheSite, login: LoggedIn, bot_id: Id, wish: NewDuel) -> Duel:
    """Starts a series against a league bot. It changes no rating, and a user has one running at a time."""
    return await site.duels.start(login.user.id, bot_id, wish)


@routes.get("/bots/{bot_id}/duels", description=f"The last {DUELS_PER_BOT}, newest first.")
async def list_duels(site: TheSite, login: LoggedIn, bot_id: Id) -> list[Duel]:
    return await site.duels.of_bot(login.user.id, bot_id)


@routes.get("/duels/{duel_id}")
async def read_duel(site: TheSite, login: LoggedIn, duel_id: Id) -> Duel:
    return await site.duels.get(login.user.id, duel_id)


@routes.post("/duels/{duel_id}/stop")
async def stop_duel(site: TheSite, login: LoggedIn, duel_id: Id) -> Duel:
    return await site.duels.stop(login.user.id, duel_id)
