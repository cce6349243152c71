"""Builds the seats of a match, and starts the matches that need no queue and no room."""

import secrets
from typing import Any, TypeVar

from backend.features.bots.service import BotService
from backend.features.lobby.schemas import Practice
from backend.features.lobby.tickets import drop_tickets_of
from backend.features.lobby.validation import check_options, house_name
from backend.features.matches.service import MatchService
from backend.features.matches.starting import MatchStarter, NewMatch
from backend.features.ranking.service import LadderService
from backend.infra.clients.redaction import RedactionClient
from backend.infra.clients.runner import RunnerClient
from backend.infra.clients.service_client import ServiceDownError
from backend.infra.errors import Reason, RefusedError
from backend.infra.games import get_game
from backend.infra.identity import User
from backend.infra.rate_limits import Limit, RateLimiter
from backend.live.connection import Connection
from backend.live.models import Seat, house_seat, user_ids_of
from backend.live.origins import MatchOrigin
from backend.live.schemas import Player, SeatedBot
from games.catalog import GAMES
from games.interface import Game, Ranking

_Item = TypeVar("_Item")
_RANDOM = secrets.SystemRandom()


class LobbyService:
    """Starts practice matches, and builds seats for test runs, the queue and rooms."""

    def __init__(
        self,
        starter: MatchStarter,
        bots: BotService,
        ladder: LadderService,
        matches: MatchService,
        runner: RunnerClient,
        redaction: RedactionClient,
        rate_limiter: RateLimiter,
    ) -> None:
        self._starter, self._bots, self._ladder, self._matches = starter, bots, ladder, matches
        self._runner, self._redaction, self._rate_limiter = runner, redaction, rate_limiter

    async def practise(self, connection: Connection, request: Practice) -> None:
        game = get_game(request.game)
        if game.characters:
            raise RefusedError(Reason.ONLY_IN_ROOMS, "game")
        check_options(game, game.seats, request.options)
        others = _house_seats(game, request.house)
        await self.require_runner(game, others)
        new_match = NewMatch(game, others, MatchOrigin.PRACTICE, request.options)
        if request.ghost:
            record = await self._matches.record(request.ghost)
            # The client knows only the current rules, under which the course may be another.
            if (record.game, record.rules) != (game.name, game.rules) or not game.ghosts:
                raise RefusedError(Reason.NO_SUCH_MATCH, "ghost")
            new_match.origin, new_match.seed, new_match.options = (
                MatchOrigin.RACE,
                record.setup.seed,
                record.setup.options,
            )
        new_match.seats = shuffled(others + await self.seats_for(connection, game, request.bot_id))
        await self._starter.start(new_match, drop_tickets_of(user_ids_of(new_match.seats)))

    async def plan_test_run(
        self, connection: Connection, bot_id: int, house: str | None, other_bot_id: int | None
    ) -> NewMatch:
        if house is not None and other_bot_id:
            raise RefusedError(
                Reason.BAD_MESSAGE,
                "house",
                detail="name a house bot or another bot, not both",
                detail_zh="只能指定内置 Bot 或另一个 Bot 之一",
            )
        game = GAMES[(await self._bots.get(connection.login.user.id, bot_id)).game]
        if house is None:
            seats = await self.seats_for(connection, game, bot_id, other_bot_id)
        else:
            seats = _house_seats(game, house) + await self.seats_for(connection, game, bot_id)
        return NewMatch(game, shuffled(seats), MatchOrigin.TEST)

    async def require_runner(self, game: Game[Any], seats: list[Seat]) -> None:
        """Refuse if the seats need the bot runner and it is down, rather than voiding the match later."""
        if game.house_bots and any(seat.bot for seat in seats):
            await self._runner.abilities()

    async def seats_for(self, connection: Connection, game: Game[Any], *bot_ids: int | None) -> list[Seat]:
        user = connection.login.user
        await self._rate_limiter.spend(Limit.MATCHES_BY_USER, user.id)
        seats = [await self.seat(user, game, bot_id, connection.remote) for bot_id in bot_ids]
        # Checked last, because either may have changed during the waits above.
        if connection.closing:
            raise RefusedError(Reason.REPLACED)
        if connection.match_id:
            raise RefusedError(Reason.ALREADY_PLAYING)
        return seats

    async def seat(self, user: User, game: Game[Any], bot_id: int | None, remote: bool) -> Seat:
        """Return a seat for the user's uploaded bot, or else for their remote bot, or else for themselves."""
        if remote and not game.house_bots:
            raise RefusedError(Reason.NO_BOTS, "game")
        points = await self._ladder.points(game.name, user.id) if game.ranking is Ranking.POINTS else None
        player = Player(user=user, house=None, bot=None, remote=remote and bot_id is None, points=points)
        if bot_id is None:
            return Seat(player)
        bot = await self._bots.ready_to_play(user.id, bot_id, game.name)
        player.bot = await self.seated_bot(bot.id, bot.title, bot.version)
        return Seat(player, bot.program, bot.id)

    async def seated_bot(self, bot_id: int, title: str, version: int) -> SeatedBot:
        """Return a bot as other players see it, with its title masked."""
        try:
            return SeatedBot(id=bot_id, title=await self._redaction.mask_label(title), version=version)
        except ServiceDownError:
            return SeatedBot(id=bot_id, title=None, version=version)  # No unchecked text reaches other players.


def shuffled(items: list[_Item]) -> list[_Item]:
    return _RANDOM.sample(items, len(items))


def _house_seats(game: Game[Any], name: str | None) -> list[Seat]:
    """Return a house bot for every seat of the game but one."""
    return [house_seat(game.name, house_name(game, name)) for _ in range(game.seats - 1)]
