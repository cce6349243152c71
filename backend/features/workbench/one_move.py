"""Sets a position up by the rules, and asks a bot for one move there."""

from typing import Any

from backend.features.bots.moves import RunnerMoves
from backend.features.bots.schemas import PlayingBot
from backend.features.workbench.reasons import TrialReason
from backend.features.workbench.schemas import GamePosition, Trial
from backend.infra.clients.runner import RunnerClient
from backend.infra.errors import Reason, RefusedError
from backend.infra.text import printable
from backend.live.models import Seat
from backend.live.schemas import Player
from botrunner.models import Priority
from games.catalog import GAMES
from games.interface import Game
from games.record import BadRecordError, play_through


def set_up(position: GamePosition) -> tuple[Game[Any], Any]:
    """Return the game and its state, or refuse unless the seat is to move. The game is known to be a bot's."""
    if not (game := GAMES[position.game].under_rules(position.rules)):
        raise RefusedError(
            TrialReason.BAD_POSITION,
            "rules",
            detail="this release has no such version of the rules",
            detail_zh="当前版本没有这一版规则",
        )
    try:
        *_, state = play_through(game, position.setup, position.inputs)
    except BadRecordError as error:
        raise RefusedError(
            TrialReason.BAD_POSITION, detail=printable(str(error)), detail_zh=printable(error.cause_zh)
        ) from None
    if game.result(state) or position.seat not in game.turn(state).seats:
        raise RefusedError(Reason.NO_SUCH_POSITION)
    return game, state


async def ask_once(runner: RunnerClient, bot: PlayingBot, position: GamePosition, priority: Priority) -> Trial:
    """Run the bot in a fresh process, so that the position is its first call."""
    game, state = set_up(position)
    seat = Seat(Player(user=None, house=None, bot=None, points=None), bot.program, bot.id)
    moves = RunnerMoves(runner, game, {position.seat: seat}, priority, cancellable=True)
    try:
        actions = await moves.actions(state, position.step, [position.seat])
    finally:
        await moves.release()
    return Trial(version=bot.version, move=seat.log[0], action=actions[position.seat])
