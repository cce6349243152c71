"""Builds the backend's services, and starts and stops them."""

from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from datetime import timedelta
from functools import partial

from backend.app.course_wiring import course_services
from backend.app.metrics import BackendMetrics
from backend.features.accounts.roles import role_of
from backend.features.accounts.service import AccountService
from backend.features.accounts.sign_in import SignInService
from backend.features.accounts.tokens import Tokens
from backend.features.admin import jobs as admin_jobs
from backend.features.admin.first_admin import FirstAdminService, prepare_first_admin
from backend.features.admin.invitations import export_invitations, is_teachers_join_code
from backend.features.admin.status import StatusService
from backend.features.bots import jobs as bot_jobs
from backend.features.bots.contents import read_content
from backend.features.bots.moves import RunnerBotProvider
from backend.features.bots.service import BotService
from backend.features.bots.uploads import FileService
from backend.features.chat import jobs as chat_jobs
from backend.features.chat.channels import ChannelNotifier
from backend.features.chat.service import ChatService
from backend.features.league import jobs as league_jobs
from backend.features.league.duel_jobs import DuelJobs
from backend.features.league.duels import DuelService
from backend.features.league.round_jobs import RoundJobs
from backend.features.league.service import LeagueService
from backend.features.lobby import jobs as lobby_jobs
from backend.features.lobby.queue import MatchQueue
from backend.features.lobby.service import LobbyService
from backend.features.lobby.testrun_queue import TestRunQueue
from backend.features.matches.live_store import LiveStore
from backend.features.matches.replay_worker import ReplayWorker
from backend.features.matches.retention import anonymise_seats
from backend.features.matches.service import MatchService
from backend.features.matches.starting import MatchStarter
from backend.features.notices.service import NoticeService
from backend.features.positions.checker import PositionChecker
from backend.features.positions.service import PositionService, export_positions
from backend.features.profiles.export import Exporter
from backend.features.profiles.service import ProfileService
from backend.features.ranking.points import create_missing_ladders, enrol, unrank
from backend.features.ranking.results import apply_results
from backend.features.ranking.service import LadderService
from backend.features.redaction.service import RedactionService
from backend.features.rooms import jobs as room_jobs
from backend.features.rooms.service import RoomService
from backend.features.rooms.starting import RoomStarter
from backend.features.server.service import HealthCheck
from backend.features.sockets.player import PlayerEndpoint
from backend.features.sockets.spectator import SpectatorEndpoint
from backend.features.storage.service import StorageService
from backend.features.tournaments import jobs as tournament_jobs
from backend.features.tournaments.pairing_jobs import PairingJobs
from backend.features.waiting.service import WaitingService
from backend.features.watching import jobs as watching_jobs
from backend.features.watching.service import SpectatorService
from backend.features.workbench.service import TrialService
from backend.infra.background import Background
from backend.infra.clients.matching import MatchingClient
from backend.infra.clients.redaction import RedactionClient
from backend.infra.clients.runner import RunnerClient
from backend.infra.cluster.membership import new_node_id
from backend.infra.cluster.node import ClusterNode
from backend.infra.db.data_folder import DataFolder
from backend.infra.db.database import Database
from backend.infra.db.errors import DATABASE_ERRORS
from backend.infra.rate_limits import RateLimiter
from backend.infra.scheduling.fair_queue import FairQueues
from backend.infra.scheduling.job_dispatcher import JobDispatcher
from backend.infra.settings import Settings
from backend.live import jobs as live_jobs
from backend.live.connection_registry import ConnectionRegistry
from backend.live.match_registry import MatchRegistry
from backend.live.ownership import OwnershipReconciler
from backend.live.relay.remote_subscribers import RemoteSubscribers
from backend.live.router import MatchRouter


class Backend:
    """The composition root. No feature sees it: a route gets its service through `Provided`."""

    def __init__(self, settings: Settings, folder: DataFolder) -> None:
        self._settings, self._folder = settings, folder

        # Infrastructure.
        node_id, url = new_node_id(), settings.database_url.get_secret_value() if settings.database_url else None
        self._database = database = Database(folder.database, url, node_id)
        self._node = node = ClusterNode(node_id, database, settings)
        self._background = background = Background(lambda: node.membership.is_leader)
        peers, rate_limiter = node.peers, RateLimiter(settings.rate_limits, node.bus)
        matching, redaction = MatchingClient(settings), RedactionClient(settings)
        runner = RunnerClient(settings, partial(read_content, database))
        self._runner, self._redaction, queues = runner, redaction, FairQueues()
        self._dispatcher = dispatcher = JobDispatcher(database, node.id, runner, background)
        self._replicas = matching.replicas, runner.replicas, redaction.replicas

        # Live matches, with the store and the bots that two features give them.
        bots = BotService(database, runner, queues, rate_limiter)
        store = LiveStore(database, node.id, listeners=[apply_results])
        self._live = live = MatchRegistry(
            store, RunnerBotProvider(bots, runner), background, peers, node.health, settings
        )
        connections = ConnectionRegistry(peers)
        self._router = router = MatchRouter(store, peers, connections, live)
        self._ownership = OwnershipReconciler(store, live)
        RemoteSubscribers(peers, live)  # It lives on in the handlers that it registers.

        # Features, in the order in which they may use each other.
        self._tokens, lifetime = Tokens(), timedelta(days=settings.login_days)
        accounts = AccountService(database, redaction, self._tokens, rate_limiter, lifetime, connections.close_logins)
        accounts.on_created += [enrol]
        accounts.on_deleting += [anonymise_seats, unrank]
        accounts.invitation_checks += [is_teachers_join_code]
        sign_in, files = SignInService(database, accounts, rate_limiter), FileService(database, rate_limiter)
        matches, starter = MatchService(database), MatchStarter(database, node.id, live)
        ladder = LadderService(database)
        lobby = LobbyService(starter, bots, ladder, matches, runner, redaction, rate_limiter)
        self._queue = queue = MatchQueue(
            database, peers, node.membership, lobby, live, router, bots, matching, settings.ladder_limits
        )
        test_runs = TestRunQueue(lobby, starter, live, runner, queues, peers, background)
        self._channels = channels = ChannelNotifier(peers)
        self._room_starter = RoomStarter(database, lobby, starter, connections, channels)
        self._league = LeagueService(database, bots, redaction)
        self._rounds = RoundJobs(database, bots, runner, dispatcher)
        self._duel_jobs = DuelJobs(database, bots, runner, redaction)
        self._position_checker = PositionChecker(database, bots, runner, queues, background)
        self._pairing_jobs = PairingJobs(database, runner, redaction)
        self._spectators = spectators = SpectatorService(live, connections, peers, node.bus)
        live.ending_listeners += [spectators]
        self._event_handlers = admin_jobs.EventHandlers(database, connections, live, spectators)
        exporter, health = Exporter(database, matches), HealthCheck(database, node.bus, self._replicas)
        exporter.sections += [("role", role_of), ("invitations", export_invitations), ("positions", export_positions)]

        provided = (
            settings,
            database,  # For the console's routes, which call the same functions as `kob admin`.
            rate_limiter,
            runner,
            accounts,
            sign_in,
            NoticeService(database),
            bots,
            files,
            matches,
            ReplayWorker(queues, rate_limiter),
            ladder,
            queue,
            ChatService(database, redaction, channels, rate_limiter),
            RoomService(database, lobby, self._room_starter, channels, rate_limiter),
            self._league,
            DuelService(database, bots, dispatcher, rate_limiter),
            TrialService(bots, matches, runner, queues, rate_limiter),
            PositionService(database, rate_limiter),
            spectators,
            RedactionService(redaction, queues, rate_limiter),
            StorageService(database),
            ProfileService(database),
            exporter,
            PlayerEndpoint(accounts, lobby, queue, test_runs, connections, router, rate_limiter.enabled),
            SpectatorEndpoint(accounts, spectators, channels, router, rate_limiter),
            WaitingService(queues, peers),
            health,
            FirstAdminService(database, accounts, sign_in),
            StatusService(database, folder.database.parent, runner, peers, health.not_ready),
            *course_services(
                database=database,
                rate_limiter=rate_limiter,
                runner=runner,
                redaction=redaction,
                queues=queues,
                dispatcher=dispatcher,
                accounts=accounts,
                sign_in=sign_in,
                bots=bots,
                files=files,
                matches=matches,
                league=self._league,
                exporter=exporter,
            ),
        )
        self.provided: dict[type, object] = {type(each): each for each in provided}
        """What routes may ask for with `Provided`, by type."""
        self.metrics = BackendMetrics(live, connections, spectators, queue, peers, self._replicas)

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        """Open the database, join the cluster and run the background jobs, and undo all that afterwards."""
        async with AsyncExitStack() as stack:
            await stack.enter_async_context(self._database.opened())
            await self._tokens.load_key(self._database, self._folder)
            async with self._database.maintenance() as connection:
                await create_missing_ladders(connection)
            await prepare_first_admin(self._database, self._settings.first_admin_token)
            for replicas in self._replicas:
                stack.push_async_callback(replicas.close)
            stack.push_async_callback(self._node.bus.close)
            await self._node.membership.join()
            # These run in reverse, so the other backends take over matches that have been saved.
            stack.push_async_callback(_unless_database_is_down, self._node.membership.leave)
            stack.push_async_callback(self._background.stop)
            stack.push_async_callback(_unless_database_is_down, self._live.close)
            await self._start_jobs()
            yield

    def halt(self) -> None:
        """Stop the clocks before the sockets close, so that nobody loses on time, here or on another backend."""
        self._live.halt()
        self._node.peers.leave()

    async def _start_jobs(self) -> None:
        background, database = self._background, self._database
        self._node.schedule(background)
        live_jobs.schedule(background, self._live, self._router)
        await self._ownership.reconcile()
        if database.shared:
            background.repeat(self._node.membership.beat_seconds, self._ownership.reconcile)
        bot_jobs.schedule(background, database)
        lobby_jobs.schedule(background, self._queue)
        await chat_jobs.schedule(background, database)
        await room_jobs.schedule(background, database, self._room_starter, self._channels, self._redaction)
        await league_jobs.schedule(
            background,
            database,
            self._dispatcher,
            self._league,
            self._rounds,
            self._duel_jobs,
            self._settings.league_pause_ms,
        )
        await tournament_jobs.schedule(background, database, self._dispatcher, self._pairing_jobs, self._redaction)
        self._position_checker.schedule()
        self._runner.schedule(background)
        self._dispatcher.schedule()
        watching_jobs.schedule(background, self._spectators)
        await admin_jobs.schedule(background, database, self._event_handlers)


async def _unless_database_is_down(last_step: Callable[[], Awaitable[None]]) -> None:
    """Run a step of the shutdown. If the database is down, the lease runs out instead, as after a crash."""
    with suppress(*DATABASE_ERRORS):
        await last_step()
