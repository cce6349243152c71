"""The backend's parts, wired together, and their start and stop."""

from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from datetime import timedelta

from backend.accounts.logic import Accounts
from backend.accounts.tokens import Tokens
from backend.admin.orders import Orders
from backend.background import Background
from backend.bots.library import Library
from backend.data_folder import DataFolder
from backend.database import Database
from backend.league.duel_play import DuelPlay
from backend.league.duels import Duels
from backend.league.entries import League
from backend.league.keeping import sweep
from backend.league.rounds import Rounds
from backend.lobby.logic import Lobby
from backend.notices.board import Board
from backend.play.hall import Hall
from backend.profiles.export import Exporter
from backend.profiles.logic import Profiles
from backend.ranking.ladder import Ladder
from backend.records.archive import Archive
from backend.services import Services
from backend.settings import Settings
from backend.throttle import Throttle
from backend.watching.gallery import Gallery

_MATCH_UP_SECONDS = 0.2
_SAVE_SECONDS = 1
_NEWS_SECONDS = 1
_WORK_SECONDS = 0.5
_SWEEP_SECONDS = 300


class Site:
    def __init__(self, settings: Settings, folder: DataFolder) -> None:
        url = settings.database_url.get_secret_value() if settings.database_url else None
        self._database = database = Database(folder.database, url)
        self._folder, self._tokens = folder, Tokens()
        self._background = Background()
        self.services = Services(settings)
        self.throttle = Throttle(settings.rate_limits)
        self.hall = Hall(database, self.services, self._background, settings)
        tokens, lifetime = self._tokens, timedelta(days=settings.login_days)
        self.accounts = Accounts(database, self.services, tokens, self.throttle, lifetime, self.hall.end_logins)
        self.library = Library(database, self.services, self.throttle)
        self.archive = Archive(database)
        self.ladder = Ladder(database)
        self.lobby = Lobby(self.hall, self.library, self.ladder, self.services, self.throttle)
        self.league = League(database, self.library, self.services)
        self.duels = Duels(database, self.library, self.throttle)
        self._duel_play = DuelPlay(database, self.library, self.services)
        self._rounds = Rounds(database, self.library, self.services)
        self._league_pause = settings.league_pause_ms / 1000
        self.profiles = Profiles(database)
        self.exporter = Exporter(database, self.archive)
        self.board = Board(database)
        self.gallery = Gallery(self.hall)
        self._orders = Orders(database, self.hall, self.gallery)

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        async with AsyncExitStack() as stack:
            await stack.enter_async_context(self._database.opened())
            await self._tokens.load_key(self._database, self._folder)
            stack.push_async_callback(self.services.close)
            stack.push_async_callback(self._background.stop)
            stack.push_async_callback(self.hall.close)
            self._background.repeat(self.hall.standstill.BEAT_SECONDS, self.hall.standstill.beat)
            await self.hall.resume(self.library)
            self._background.repeat(_MATCH_UP_SECONDS, self.lobby.match_up)
            self._background.repeat(_SAVE_SECONDS, self.hall.save)
            await self._orders.skip_earlier()
            self._background.repeat(_NEWS_SECONDS, self._orders.carry_out)
            self._background.repeat(_NEWS_SECONDS, self.gallery.tell_news)
            await self.league.seat_house_bots()
            self._background.repeat(_WORK_SECONDS, self.league.follow_saves)
            self._background.repeat(_WORK_SECONDS, self._rounds.place_newcomers)
            self._background.repeat(max(_WORK_SECONDS, self._league_pause), self._rounds.play_regular)
            self._background.repeat(_WORK_SECONDS, self._duel_play.advance)
            await self._sweep()
            self._background.repeat(_SWEEP_SECONDS, self._sweep)
            yield

    def halt(self) -> None:
        self.hall.halt()

    async def _sweep(self) -> None:
        await sweep(self._database)
