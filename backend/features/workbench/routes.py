"""The route that tries a bot on a position."""

from fastapi import APIRouter

from backend.features.accounts.dependencies import LoggedIn, UserCaller
from backend.features.workbench.schemas import Trial, TrialPosition
from backend.features.workbench.service import TrialService
from backend.infra.http.dependencies import Id, Provided

routes = APIRouter(tags=["bots"])


@routes.post("/bots/{bot_id}/try")
async def try_position(
    trials: Provided[TrialService], login: LoggedIn, caller: UserCaller, bot_id: Id, position: TrialPosition
) -> Trial:
    """Runs the latest version once, in a fresh process, on a position from any finished match or given whole."""
    return await trials.run(caller, login.user.id, bot_id, position)
