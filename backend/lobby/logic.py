"""Makes up the seats of a match, and starts those that need no queue and no room."""

import secrets
from typing import Any, TypeVar

from backend.accounts.models import User
from backend.bots.library import Library
from backend.known_games import game_called
from backend.lobby.choices import check_options, house_name
from backend.lobby.tickets import dropping
from backend.play.connection import Connection
from backend.play.hall import Hall
from backend.play.protocol import Practice
from backend.play.seat import Seat, house_seat, user_ids_of
from backend.play.store import Fixture
from backend.ranking.ladder import Ladder
from backend.records.archive import Archive
from backend.records.models import Player, SeatedBot
from backend.refusals import Reason, RefusedError
from backend.service_line import ServiceDownError
from backend.services import Services
from backend.throttle import Limit, Throttle
from games.catalog import GAMES
from games.interface import Game, Ranking

_Item = TypeVar("_Item")
_CHANCE = secrets.SystemRandom()


class Lobby:
    def __init__(
        self, hall: Hall, library: Library, ladder: Ladder, archive: Archive, services: Services, throttle: Throttle
    ) -> None:
        self._hall, self._library, self._ladder, self._archive = hall, library, ladder, archive
        self._services, self._throttle = services, throttle

    async def practise(self, connection: Connection, wish: Practice) -> None:
        game = game_called(wish.game)
        if game.characters:
            raise RefusedError(Reason.ONLY_IN_ROOMS, "game")
        check_options(game, game.seats, wish.options)
        others = _house_seats(game, wish.house)
        await self.require_runner(game, others)
        fixture = Fixture(game, others, "practice", wish.options)
        if wish.ghost:
            record = await self._archive.record(wish.ghost)
            # The client knows only the current rules, under which the course may be another.
            if (record.game, record.rules) != (game.name, game.rules) or not game.ghosts:
                raise RefusedError(Reason.NO_SUCH_MATCH, "ghost")
            fixture.origin, fixture.seed, fixture.options = "race", record.setup.seed, record.setup.options
        fixture.seats = shuffled(others + await self.seats_for(connection, game, wish.bot_id))
        await self._hall.start(fixture, dropping(user_ids_of(fixture.seats)))

    async def test_run(self, connection: Connection, bot_id: int, house: str | None, other_bot_id: int | None) -> None:
        if house is not None and other_bot_id:
            raise RefusedError(Reason.BAD_MESSAGE, "house", detail="name a house bot or another bot, not both")
        game = GAMES[(await self._library.get(connection.login.user.id, bot_id)).game]
        if house is None:
            seats = await self.seats_for(connection, game, bot_id, other_bot_id)
        else:
            seats = _house_seats(game, house) + await self.seats_for(connection, game, bot_id)
        await self._hall.start(Fixture(game, shuffled(seats), "test"), dropping(user_ids_of(seats)))

    async def require_runner(self, game: Game[Any], seats: list[Seat]) -> None:
        """Refuses now, if the runner is down, rather than voiding the match."""
        if game.house_bots and any(seat.bot for seat in seats):
            await self._services.abilities()

    async def seats_for(self, connection: Connection, game: Game[Any], *bot_ids: int | None) -> list[Seat]:
        user = connection.login.user
        await self._throttle.spend(Limit.MATCHES_BY_USER, user.id)
        seats = [await self.seat(user, game, bot_id) for bot_id in bot_ids]
        # Checked last, because either may have changed during the waits above.
        if connection.closing:
            raise RefusedError(Reason.REPLACED)
        if connection.awaited:
            raise RefusedError(Reason.ALREADY_PLAYING)
        return seats

    async def seat(self, user: User, game: Game[Any], bot_id: int | None) -> Seat:
        points = (await self._ladder.standing(game.name, user.id)).points if game.ranking is Ranking.POINTS else None
        player = Player(user=user, house=None, bot=None, points=points)
        if bot_id is None:
            return Seat(player)
        bot = await self._library.ready_to_play(user.id, bot_id, game.name)
        player.bot = await self.seated_bot(bot.title, bot.version)
        return Seat(player, bot.program, bot.id)

    async def seated_bot(self, title: str, version: int) -> SeatedBot:
        """A bot as other players see it."""
        try:
            return SeatedBot(title=(await self._services.redact(title)).text, version=version)
        except ServiceDownError:
            return SeatedBot(title=None, version=version)  # No unchecked text reaches other players.


def shuffled(items: list[_Item]) -> list[_Item]:
    return _CHANCE.sample(items, len(items))


def _house_seats(game: Game[Any], name: str | None) -> list[Seat]:
    """Every seat but one."""
    return [house_seat(game.name, house_name(game, name)) for _ in range(game.seats - 1)]
