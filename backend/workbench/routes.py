from fastapi import APIRouter
from pydantic import BaseModel, Field

from backend.bots.drafts import does_not_compile
from backend.database import MAX_ID
from backend.injected import Id, LoggedIn, TheSite
from backend.play.bot_turns import BotTurns
from backend.play.seat import Seat
from backend.records.models import Player
from backend.records.replays import states_of
from backend.refusals import Reason, RefusedError
from backend.throttle import Limit
from botrunner.models import BotMove

routes = APIRouter(tags=["bots"])


class Position(BaseModel):
    match: int = Field(ge=1, le=MAX_ID)
    seat: int
    step: int = Field(ge=1, description="The step being decided.")


class Trial(BaseModel):
    version: int
    move: BotMove


@routes.post("/bots/{bot_id}/try")
async def try_position(site: TheSite, login: LoggedIn, bot_id: Id, position: Position) -> Trial:
    """Runs the latest version once, in a fresh process, on a position from any finished match."""
    owner = login.user.id
    await site.throttle.spend(Limit.TRIES_BY_USER, owner)
    latest, record = await site.library.get(owner, bot_id), await site.archive.record(position.match)
    if not latest.compiles:
        raise does_not_compile(latest.diagnostics)
    bot = await site.library.ready_to_play(owner, bot_id, record.game)
    game, states = states_of(record)
    if position.step >= len(states) or position.seat not in game.turn(states[position.step - 1]).seats:
        raise RefusedError(Reason.NO_SUCH_POSITION)

    seat = Seat(Player(user=login.user, house=None, bot=None, points=None), bot.program, bot.id)
    turns = BotTurns(site.services, game, {position.seat: seat})
    try:
        await turns.actions(states[position.step - 1], position.step, [position.seat])
    finally:
        await turns.release()
    return Trial(version=bot.version, move=seat.log[0])
