from fastapi import APIRouter

from backend.features.accounts.dependencies import LoggedIn
from backend.features.league.duels import DUELS_PER_BOT, DuelService
from backend.features.league.retention import GAMES_PER_ENTRY
from backend.features.league.schemas import Duel, Entry, LeaguePage, NewDuel
from backend.features.league.service import LeagueService
from backend.infra.http.dependencies import GameParam, Id, Provided
from backend.infra.paging import Cursor, PageSize
from backend.live.schemas import MatchSummary

routes = APIRouter(tags=["league"])


@routes.get("/league")
async def league_table(
    league: Provided[LeagueService], game: GameParam, cursor: Cursor = None, limit: PageSize = 20
) -> LeaguePage:
    return await league.page(game.name, limit, cursor)


@routes.get("/league/mine")
async def my_entries(league: Provided[LeagueService], login: LoggedIn) -> list[Entry]:
    return await league.owned_by(login.user.id)


@routes.get("/league/entries/{entry_id}")
async def read_entry(league: Provided[LeagueService], entry_id: Id) -> Entry:
    return await league.entry(entry_id)


@routes.get("/league/entries/{entry_id}/games", description=f"The last {GAMES_PER_ENTRY}, newest first.")
async def entry_games(league: Provided[LeagueService], entry_id: Id) -> list[MatchSummary]:
    return await league.games_of(entry_id)


@routes.put("/bots/{bot_id}/league")
async def enter_league(league: Provided[LeagueService], login: LoggedIn, bot_id: Id) -> Entry:
    """Enters the bot, or takes it off the bench. Its later versions follow by themselves."""
    return await league.enter(login.user.id, bot_id)


@routes.delete("/bots/{bot_id}/league", status_code=204)
async def leave_league(league: Provided[LeagueService], login: LoggedIn, bot_id: Id) -> None:
    """Its league games are deleted. Its rating is kept for when it enters again."""
    await league.withdraw(login.user.id, bot_id)


@routes.post("/bots/{bot_id}/duels", status_code=201)
async def start_duel(duels: Provided[DuelService], login: LoggedIn, bot_id: Id, wish: NewDuel) -> Duel:
    """Starts a series against a league bot. It changes no rating, and a user has one running at a time."""
    return await duels.start(login.user.id, bot_id, wish)


@routes.get("/bots/{bot_id}/duels", description=f"The last {DUELS_PER_BOT}, newest first.")
async def list_duels(duels: Provided[DuelService], login: LoggedIn, bot_id: Id) -> list[Duel]:
    return await duels.of_bot(login.user.id, bot_id)


@routes.get("/duels/{duel_id}")
async def read_duel(duels: Provided[DuelService], login: LoggedIn, duel_id: Id) -> Duel:
    return await duels.get(login.user.id, duel_id)


@routes.post("/duels/{duel_id}/stop")
async def stop_duel(duels: Provided[DuelService], login: LoggedIn, duel_id: Id) -> Duel:
    return await duels.stop(login.user.id, duel_id)
