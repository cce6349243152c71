"""The routes for a bot's test positions."""

from fastapi import APIRouter

from backend.features.accounts.dependencies import LoggedIn
from backend.features.positions.schemas import KeptPosition, KeptPositions, NewPosition, PositionNote
from backend.features.positions.service import PositionService
from backend.infra.http.dependencies import Id, Provided

routes = APIRouter(tags=["bots"])


@routes.get("/bots/{bot_id}/positions")
async def list_positions(positions: Provided[PositionService], login: LoggedIn, bot_id: Id) -> KeptPositions:
    """The bot's test positions, and how the version that plays does in each. Poll while a `check` is missing."""
    return await positions.of_bot(login.user.id, bot_id)


@routes.post("/bots/{bot_id}/positions", status_code=201)
async def keep_position(
    positions: Provided[PositionService], login: LoggedIn, bot_id: Id, new: NewPosition
) -> KeptPosition:
    """Keeps a position as a test. The caller says which moves are right, and the server checks that they are legal."""
    return await positions.keep(login.user.id, bot_id, new)


@routes.patch("/bots/{bot_id}/positions/{position_id}", status_code=204)
async def set_position_note(
    positions: Provided[PositionService], login: LoggedIn, bot_id: Id, position_id: Id, change: PositionNote
) -> None:
    await positions.set_note(login.user.id, bot_id, position_id, change.note)


@routes.delete("/bots/{bot_id}/positions/{position_id}", status_code=204)
async def remove_position(positions: Provided[PositionService], login: LoggedIn, bot_id: Id, position_id: Id) -> None:
    await positions.remove(login.user.id, bot_id, position_id)
