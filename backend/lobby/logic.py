import asyncio
import secrets
import time
from dataclasses import dataclass, field
from typing import Any

from backend.accounts.models import User
from backend.bots.library import Library
from backend.play.connection import Connection
from backend.play.hall import Hall
from backend.play.seat import Seat, house_seat
from backend.ranking.ladder import Ladder
from backend.records.models import Origin, Player, SeatedBot
from backend.refusals import Reason, RefusedError
from backend.services import ServiceDownError, Services
from backend.throttle import Limit, Throttle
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
        (seat,) = await self._seats_for(connection, game, bot_id)
        self._waiting[connection.login.user.id] = _Waiting(connection, game, seat)
        connection.send({"type": "queued", "game": game.name, "bot_id": bot_id})

    def leave(self, connection: Connection) -> None:
        user_id = connection.login.user.id
        if self._hall.is_seated(user_id):
            raise RefusedError(Reason.ALREADY_PLAYING)
        self._waiting.pop(user_id, None)
        connection.send({"type": "unqueued"})

    async def practise(self, connection: Connection, game: Game[Any], bot_id: int | None, house: str) -> None:
        others = _house_seats(game, house)
        await self._services.abilities()  # Refuses now, if the runner is down, rather than voiding the match.
        mine = await self._seats_for(connection, game, bot_id)
        self._start(game, mine + others, "practice")

    async def test_run(self, connection: Connection, bot_id: int, house: str | None, other_bot_id: int | None) -> None:
        if house is not None and other_bot_id:
            raise RefusedError(Reason.BAD_MESSAGE, "house", detail="name a house bot or another bot, not both")
        game = GAMES[(await self._library.get(connection.login.user.id, bot_id)).game]
        if house is None:
            seats = await self._seats_for(connection, game, bot_id, other_bot_id)
        else:
            seats = _house_seats(game, house) + await self._seats_for(connection, game, bot_id)
        self._start(game, seats, "test")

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
                self._start(game, [asked[user].seat for user in group], "queue")

    def _start(self, game: Game[Any], seats: list[Seat], origin: Origin) -> None:
        for seat in seats:
            if seat.user_id:
                self._waiting.pop(seat.user_id, None)
        _CHANCE.shuffle(seats)
        self._hall.start(game, seats, origin)

    async def _seats_for(self, connection: Connection, game: Game[Any], *bot_ids: int | None) -> list[Seat]:
        user = connection.login.user
        await self._throttle.spend(Limit.MATCHES_BY_USER, user.id)
        seats = [await self._seat(user, game, bot_id) for bot_id in bot_ids]
        # Checked last, because either may have changed during the waits above.
        if connection.closing:
            raise RefusedError(Reason.REPLACED)
        if self._hall.is_seated(user.id):
            raise RefusedError(Reason.ALREADY_PLAYING)
        return seats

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


def _house_seats(game: Game[Any], name: str) -> list[Seat]:
    """Every seat but one."""
    if name not in game.house_bots:
        raise RefusedError(Reason.NO_SUCH_HOUSE_BOT, "house", names=", ".join(game.house_bots))
    return [house_seat(game.name, name) for _ in range(game.seats - 1)]
