"""Makes up the seats of a match, and starts those that need no queue."""

import secrets
from typing import Any

from backend.accounts.models import User
from backend.bots.library import Library
from backend.lobby.tickets import dropping
from backend.play.connection import Connection
from backend.play.hall import Hall
from backend.play.seat import Seat, house_seat, user_ids_of
from backend.ranking.ladder import Ladder
from backend.records.models import Origin, Player, SeatedBot
from backend.refusals import Reason, RefusedError
from backend.services import ServiceDownError, Services
from backend.throttle import Limit, Throttle
from games.catalog import GAMES
from games.interface import Game

_CHANCE = secrets.SystemRandom()


class Lobby:
    def __init__(self, hall: Hall, library: Library, ladder: Ladder, services: Services, throttle: Throttle) -> None:
        self._hall, self._library, self._ladder = hall, library, ladder
        self._services, self._throttle = services, throttle

    async def practise(self, connection: Connection, game: Game[Any], bot_id: int | None, house: str) -> None:
        others = _house_seats(game, house)
        await self._services.abilities()  # Refuses now, if the runner is down, rather than voiding the match.
        mine = await self.seats_for(connection, game, bot_id)
        await self._start(game, mine + others, "practice")

    async def test_run(self, connection: Connection, bot_id: int, house: str | None, other_bot_id: int | None) -> None:
        if house is not None and other_bot_id:
            raise RefusedError(Reason.BAD_MESSAGE, "house", detail="name a house bot or another bot, not both")
        game = GAMES[(await self._library.get(connection.login.user.id, bot_id)).game]
        if house is None:
            seats = await self.seats_for(connection, game, bot_id, other_bot_id)
        else:
            seats = _house_seats(game, house) + await self.seats_for(connection, game, bot_id)
        await self._start(game, seats, "test")

    async def seats_for(self, connection: Connection, game: Game[Any], *bot_ids: int | None) -> list[Seat]:
        user = connection.login.user
        await self._throttle.spend(Limit.MATCHES_BY_USER, user.id)
        seats = [await self._seat(user, game, bot_id) for bot_id in bot_ids]
        # Checked last, because either may have changed during the waits above.
        if connection.closing:
            raise RefusedError(Reason.REPLACED)
        if connection.awaited:
            raise RefusedError(Reason.ALREADY_PLAYING)
        return seats

    async def _start(self, game: Game[Any], seats: list[Seat], origin: Origin) -> None:
        await self._hall.start(game, shuffled(seats), origin, dropping(user_ids_of(seats)))

    async def _seat(self, user: User, game: Game[Any], bot_id: int | None) -> Seat:
        player = Player(
            user=user, house=None, bot=None, points=(await self._ladder.standing(game.name, user.id)).points
        )
        if bot_id is None:
            return Seat(player)
        bot = await self._library.ready_to_play(user.id, bot_id, game.name)
        try:
            title = (await self._services.redact(bot.title)).text
        except ServiceDownError:
            title = None  # No unchecked text reaches other players.
        player.bot = SeatedBot(title=title, version=bot.version)
        return Seat(player, bot.program, bot.id)


def shuffled(seats: list[Seat]) -> list[Seat]:
    return _CHANCE.sample(seats, len(seats))


def _house_seats(game: Game[Any], name: str) -> list[Seat]:
    """Every seat but one."""
    if name not in game.house_bots:
        raise RefusedError(Reason.NO_SUCH_HOUSE_BOT, "house", names=", ".join(game.house_bots))
    return [house_seat(game.name, name) for _ in range(game.seats - 1)]
