"""Passes on to this backend's sockets what the operator, or a user on another backend, has done."""

from backend.features.accounts.events import AccountChanged, LoginsEnded
from backend.features.accounts.lookup import current_users
from backend.features.admin.events import BroadcastReceipt, BroadcastRequested, LaddersEdited, NoticesEdited
from backend.features.watching.schemas import Broadcast, NoticesChanged, UserChanged
from backend.features.watching.service import SpectatorService
from backend.infra.background import Background
from backend.infra.cluster.events import EventPoller, publish
from backend.infra.db.database import Database
from backend.live.connection_registry import ConnectionRegistry
from backend.live.match_registry import MatchRegistry
from games.catalog import GAMES

_POLL_SECONDS = 1


class EventHandlers:
    """Applies each kind of event to this backend's sockets and matches."""

    def __init__(
        self, database: Database, connections: ConnectionRegistry, matches: MatchRegistry, spectators: SpectatorService
    ) -> None:
        self._database, self._connections, self._matches, self._spectators = database, connections, matches, spectators

    async def broadcast(self, event_id: int, event: BroadcastRequested) -> None:
        reached = len(self._spectators.watchers) + len(self._connections.by_user)
        self._spectators.send_to_everyone(Broadcast(type="broadcast", id=event_id, text=event.text))
        async with self._database.write() as connection:
            await publish(connection, BroadcastReceipt(order=event_id, connections=reached))

    async def notices_edited(self, _id: int, _event: NoticesEdited) -> None:
        self._spectators.send_to_spectators(NoticesChanged(type="notices"))

    async def ladders_edited(self, _id: int, _event: LaddersEdited) -> None:
        self._spectators.changed_ladders.update(GAMES)

    async def logins_ended(self, _id: int, event: LoginsEnded) -> None:
        self._connections.close_logins(event.user, event.ended)

    async def account_changed(self, _id: int, event: AccountChanged) -> None:
        self._spectators.changed_ladders.update(GAMES)
        async with self._database.read() as connection:
            user = (await current_users(connection, [event.user])).get(event.user)
        self._spectators.send_to_spectators(
            UserChanged(type="user", id=event.user, avatar=user.avatar if user else None)
        )
        if user:
            for match in self._matches.playing.values():
                match.update_user(user)


async def schedule(background: Background, database: Database, handlers: EventHandlers) -> None:
    poller = EventPoller(database)
    poller.handle(BroadcastRequested, handlers.broadcast)
    poller.handle(NoticesEdited, handlers.notices_edited)
    poller.handle(LaddersEdited, handlers.ladders_edited)
    poller.handle(LoginsEnded, handlers.logins_ended)
    poller.handle(AccountChanged, handlers.account_changed)
    await poller.skip_earlier()
    background.repeat(_POLL_SECONDS, poller.poll)
