import asyncio
import secrets
import time
from dataclasses import dataclass, field
from typing import Any

from backend.accounts.models import User
from backend.bots.library import Library
from backend.play.connection import Connection
from backend.play.hall import Hall
from backend.play.seat import Seat
from backend.ranking.ladder import Ladder
from backend.records.models import Player, SeatedBot
from backend.refusals import Reason, RefusedError
from backend.services import ServiceDownError, Services
from backend.throttle import Limit, Throttle
from botrunner.models import House
from games.catalog import GAMES
from games.interface import Game
from matching.models import Ticket

_CHANCE = secrets.SystemRandom()


@dataclass(slots=True)
class _Waiting:
    connection: Connection
    game: Game[Any]
    seat: Seat
    since: float = field(default_factory=time.monotonic)
    told_of_outage: bool = False


class Lobby:
    def __init__(self, hall: Hall, library: Library, ladder: Ladder, services: Services, throttle: Throttle) -> None:
        self._hall, self._library, self._ladder = hall, library, ladder
        self._services, self._throttle = services, throttle
        self._waiting: dict[int, _Waiting] = {}
        """By user. An entry whose connection has closed is dropped at the next round."""

    async def join(self, connection: Connection, game: Game[Any], bot_id: int | None) -> None:
        """Joining again replaces the earlier choice."""
        seat = await self._seat_for(connection, game, bot_id)
        self._waiting[connection.login.user.id] = _Waiting(connection, game, seat)
        connection.send({"type": "queued", "game": game.name, "bot_id": bot_id})

    def leave(self, connection: Connection) -> None:
        user_id = connection.login.user.id
        if self._hall.is_seated(user_id):
            raise RefusedError(Reason.ALREADY_PLAYING)
        self._waiting.pop(user_id, None)
        connection.send({"type": "unqueued"})

    async def practise(self, connection: Connection, game: Game[Any], bot_id: int | None, house: str) -> None:
        if house not in game.house_bots:
            raise RefusedError(Reason.NO_SUCH_HOUSE_BOT, "house", names=", ".join(game.house_bots))
        await self._services.abilities()  # Refuses now, if the runner is down, rather than voiding the match.
        mine = await self._seat_for(connection, game, bot_id)
        player = Player(user=None, house=house, bot=None, points=None)
        others = [Seat(player, House(game=game.name, name=house)) for _ in range(game.seats - 1)]
        self._waiting.pop(connection.login.user.id, None)
        self._start(game, [mine, *others], rated=False)

    async def match_up(self) -> None:
        """One round of matching for every game."""
        self._waiting = {user_id: entry for user_id, entry in self._waiting.items() if not entry.connection.closing}
        await asyncio.gather(*map(self._match_up, GAMES.values()))

    async def _match_up(self, game: Game[Any]) -> None:
        asked = {user_id: entry for user_id, entry in self._waiting.items() if entry.game is game}
        if len(asked) < game.seats:
            return
        now = time.monotonic()
        tickets = [
            Ticket(player=user_id, points=entry.seat.player.points, waited_ms=int((now - entry.since) * 1000))
            for user_id, entry in asked.items()
        ]
        try:
            groups = await self._services.groups(tickets)
        except ServiceDownError as outage:
            for entry in asked.values():
                if not entry.told_of_outage:
                    entry.told_of_outage = True
                    entry.connection.refuse(outage)
            return
        for group in groups:
            # Anyone may have left, or joined afresh, while the service was thinking.
            if all(self._waiting.get(user) is asked[user] and not asked[user].connection.closing for user in group):
                self._start(game, [self._waiting.pop(user).seat for user in group], rated=True)

    def _start(self, game: Game[Any], seats: list[Seat], rated: bool) -> None:
        _CHANCE.shuffle(seats)
        self._hall.start(game, seats, rated)

    async def _seat_for(self, connection: Connection, game: Game[Any], bot_id: int | None) -> Seat:
        user = connection.login.user
        await self._throttle.spend(Limit.MATCHES_BY_USER, user.id)
        seat = await self._seat(user, game, bot_id)
        # Checked last, because either may have changed during the waits above.
        if connection.closing:
            raise RefusedError(Reason.REPLACED)
        if self._hall.is_seated(user.id):
            raise RefusedError(Reason.ALREADY_PLAYING)
        return seat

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
