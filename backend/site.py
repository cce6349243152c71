"""The backend's parts, wired together, and their start and stop."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from datetime import timedelta

from sqlalchemy import select

from backend.accounts.logic import Accounts
from backend.accounts.tokens import Tokens
from backend.admin.orders import Orders
from backend.background import Background
from backend.bots.library import Library
from backend.chat.lines import sweep_chat
from backend.cluster import peers
from backend.cluster.membership import Membership, new_node_id
from backend.cluster.reach import Reach
from backend.cluster.wire import Wire
from backend.data_folder import DataFolder
from backend.database import DATABASE_ERRORS, Database
from backend.league.duel_play import DuelPlay
from backend.league.duels import Duels
from backend.league.entries import League
from backend.league.keeping import sweep
from backend.league.rounds import Rounds
from backend.lobby.logic import Lobby
from backend.lobby.queue import Queue
from backend.notices.board import Board
from backend.play.clock import Standstill
from backend.play.custody import Custody
from backend.play.door import Door
from backend.play.hall import Hall
from backend.play.ushers import Ushers
from backend.play.visitors import Visitors
from backend.profiles.export import Exporter
from backend.profiles.logic import Profiles
from backend.ranking.ladder import Ladder
from backend.ranking.points import open_new_ladders
from backend.records.archive import Archive
from backend.rooms.logic import Rooms
from backend.rooms.starting import Starter
from backend.rooms.store import sweep_rooms
from backend.rooms.upkeep import RoomUpkeep
from backend.services import Services
from backend.settings import Settings
from backend.throttle import Throttle
from backend.watching.feeds import Feeds
from backend.watching.gallery import Gallery

_MATCH_UP_SECONDS = 0.2
_STRAYS_SECONDS = 0.25
_SAVE_SECONDS = 1
_NEWS_SECONDS = 1
_WORK_SECONDS = 0.5
_SWEEP_SECONDS = 300
_HEALTH_SECONDS = 3


class Site:
    def __init__(self, settings: Settings, folder: DataFolder) -> None:
        node, url = new_node_id(), settings.database_url.get_secret_value() if settings.database_url else None
        self.database = database = Database(folder.database, url, node)
        self._folder, self._tokens, self._background = folder, Tokens(), Background()
        self._wire = wire = _wire_for(settings)
        self._membership = Membership(database, node, not wire.shared, settings.lease_ms)
        self._peers = peers.Peers(node, wire)
        self._reach = Reach(self._membership.beat_seconds if database.shared else None)
        self._peers.on_break.append(lambda _node: self._reach.note(well=False))
        self.services = services = Services(settings)
        self.throttle = throttle = Throttle(settings.rate_limits, wire)
        self.library = library = Library(database, services, throttle)

        self.door = Door(self._peers)
        self.hall = hall = Hall(database, services, self._background, self._peers, self._reach, settings)
        self.ushers = Ushers(database, self._peers, self.door, hall)
        self._visitors = Visitors(self._peers, hall)
        self._custody = Custody(database, library, hall, node)
        self.gallery = Gallery(hall, self.door, self._peers, wire)
        self.ladder = Ladder(database)
        self.archive = Archive(database)
        self.lobby = Lobby(hall, library, self.ladder, self.archive, services, throttle)
        self.queue = Queue(
            database, self._peers, self.lobby, hall, self.ushers, library, services, settings.ladder_limits
        )
        self.feeds = Feeds(self._peers)
        starter = Starter(database, self.lobby, hall, self.door, self.feeds)
        self.rooms = Rooms(database, self.lobby, starter, self.feeds, throttle)
        self._room_upkeep = RoomUpkeep(database, starter, self.feeds)

        lifetime = timedelta(days=settings.login_days)
        self.accounts = Accounts(database, services, self._tokens, throttle, lifetime, self.door.end_logins)
        self.league = League(database, library, services)
        self.duels = Duels(database, library, throttle)
        self._duel_play = DuelPlay(database, library, services)
        self._rounds = Rounds(database, library, services)
        self._league_pause = settings.league_pause_ms / 1000
        self.profiles = Profiles(database)
        self.exporter = Exporter(database, self.archive)
        self.board = Board(database)
        self._orders = Orders(database, self.door, hall, self.gallery)

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        async with AsyncExitStack() as stack:
            await stack.enter_async_context(self.database.opened())
            await self._tokens.load_key(self.database, self._folder)
            async with self.database.maintenance() as connection:
                await open_new_ladders(connection)
            stack.push_async_callback(self.services.close)
            stack.push_async_callback(self._wire.close)
            await self._membership.join()
            # Last, so that the others take over matches that are saved.
            stack.push_async_callback(_unless_database_is_down, self._membership.leave)
            stack.push_async_callback(self._background.stop)
            stack.push_async_callback(_unless_database_is_down, self.hall.close)
            self._start_cluster_work()
            await self._start_play()
            await self._start_league()
            yield

    def halt(self) -> None:
        """Before the sockets close, so that nobody loses on time to a shutdown, here or on another backend."""
        self.hall.halt()
        self._peers.leave()

    async def not_ready(self) -> list[str]:
        down, storage = await asyncio.gather(self.services.not_ready(), self._storage_not_ready())
        return [*down, *storage, *([] if self._wire.up else ["redis"])]

    def figures(self) -> dict[str, float]:
        """For the metrics, which ask from another thread."""
        return {
            "players_connected": len(self.door.connections),
            "watchers_connected": len(self.gallery.watchers),
            "matches_running": len(self.hall.playing),
            "players_queued": len(self.queue),
            "peers_linked": len(self._peers.linked),
            "turns_total": self.hall.venue.turns,
            **{f"matches_{how}_total": self.hall.tally[how] for how in ("finished", "void", "stopped", "adopted")},
            "standstill_seconds_total": self.hall.venue.standstill.seconds(),
        }

    def _start_cluster_work(self) -> None:
        if self.database.shared:
            self._background.repeat(self._membership.beat_seconds, self._renew_lease)
            self._background.repeat(self._membership.beat_seconds, self._custody.reconcile)
        if self._wire.shared:
            self._peers.know(self._membership.others)
            self._background.spawn(self._peers.listen())
            self._background.spawn(self._peers.keep_sending())
            self._background.repeat(peers.BEAT_SECONDS, self._peers.beat)

    async def _start_play(self) -> None:
        repeat = self._background.repeat
        repeat(Standstill.BEAT_SECONDS, self.hall.venue.standstill.beat)
        await self._custody.reconcile()
        await self._orders.skip_earlier()
        repeat(_MATCH_UP_SECONDS, self.queue.match_up)
        repeat(_STRAYS_SECONDS, self.ushers.gather_strays)
        repeat(_SAVE_SECONDS, self.hall.save)
        repeat(_NEWS_SECONDS, self._orders.carry_out)
        repeat(_NEWS_SECONDS, self.gallery.tell_news)
        repeat(_NEWS_SECONDS, self._room_upkeep.run, when=lambda: self._membership.leads)

    async def _start_league(self) -> None:
        """One backend runs it, or its pace would grow with their number."""
        await self.league.seat_house_bots()
        await self._sweep()
        for seconds, work in (
            (_WORK_SECONDS, self.league.follow_saves),
            (_WORK_SECONDS, self._rounds.place_newcomers),
            (max(_WORK_SECONDS, self._league_pause), self._rounds.play_regular),
            (_WORK_SECONDS, self._duel_play.advance),
            (_SWEEP_SECONDS, self._sweep),
        ):
            self._background.repeat(seconds, work, when=lambda: self._membership.leads)

    async def _renew_lease(self) -> None:
        try:
            await self._membership.renew()
        except DATABASE_ERRORS:
            self._reach.note(well=False)
            raise
        self._peers.know(self._membership.others)
        self._reach.note(well=all(map(self._peers.is_linked, self._membership.others)))

    async def _sweep(self) -> None:
        for work in sweep, sweep_rooms, sweep_chat:
            await work(self.database)

    async def _storage_not_ready(self) -> list[str]:
        async def ask() -> list[str]:
            with suppress(*DATABASE_ERRORS):
                async with self.database.read() as connection:
                    await connection.execute(select(1))
                return ["disk (full)"] if await self.database.disk.is_full() else []
            return ["database"]

        with suppress(TimeoutError):
            return await asyncio.wait_for(asyncio.shield(ask()), _HEALTH_SECONDS)
        return ["database"]


def _wire_for(settings: Settings) -> Wire:
    if not settings.redis_url:
        return Wire()
    from backend.cluster.redis_wire import RedisWire  # Its imports are spared a server that is alone.

    return RedisWire(settings.redis_url.get_secret_value())


async def _unless_database_is_down(last_step: Callable[[], Awaitable[None]]) -> None:
    """The lease then runs out, as after a crash."""
    with suppress(*DATABASE_ERRORS):
        await last_step()
