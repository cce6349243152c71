"""The rated queue. Each backend matches all tickets, and starts the groups whose oldest ticket is its own."""

import asyncio
import secrets
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import timedelta
from functools import partial
from typing import Any

from sqlalchemy import Row, select
from sqlalchemy.exc import IntegrityError

from backend.features.bots.service import BotService
from backend.features.lobby.opening import open_groups
from backend.features.lobby.penalty import seconds_to_wait
from backend.features.lobby.schemas import CurrentMatch, Queued, Unqueued, UserActivity
from backend.features.lobby.service import LobbyService, shuffled
from backend.features.lobby.tables import tickets
from backend.features.lobby.tickets import (
    Group,
    NewTicket,
    add_tickets,
    discard,
    remove_tickets,
    tickets_of_nodes,
    why_invalid,
)
from backend.features.matches.service import summaries
from backend.features.matches.starting import NewMatch
from backend.features.matches.tables import taken_seats
from backend.infra.clients.matching import MatchingClient
from backend.infra.clients.service_client import ServiceDownError
from backend.infra.cluster.membership import Membership
from backend.infra.cluster.peers import Peers
from backend.infra.db.batching import MAX_BATCH, group_commit
from backend.infra.db.database import Database
from backend.infra.errors import Reason, RefusedError
from backend.infra.timestamps import now
from backend.live.connection import Connection
from backend.live.match_registry import MatchRegistry
from backend.live.models import Seat
from backend.live.origins import MatchOrigin
from backend.live.router import MatchRouter
from backend.live.schemas import Player
from games.catalog import GAMES
from games.interface import Game, Ranking
from matching.models import Ticket

_MILLISECOND = timedelta(milliseconds=1)
_OVERDUE = timedelta(seconds=2)
"""The wait after which any of a group's backends may start it.

The first may be unable to reach its matching service.
"""


@dataclass(slots=True)
class _QueueEntry:
    """A user who waits in the queue through a socket on this backend."""

    connection: Connection
    seat: Seat
    serial: int
    last_ended: int
    """The connection's last ended match when it joined, to tell whether it has had a match since."""
    stored: bool = False
    told_of_outage: bool = False


class MatchQueue:
    """Keeps users' tickets, has the matching service group them, and starts their matches."""

    def __init__(
        self,
        database: Database,
        peers: Peers,
        membership: Membership,
        lobby: LobbyService,
        matches: MatchRegistry,
        router: MatchRouter,
        bots: BotService,
        matching: MatchingClient,
        ladder_limits: bool,
    ) -> None:
        self._database, self._peers, self._lobby, self._matches = database, peers, lobby, matches
        self._router, self._bots, self._matching = router, bots, matching
        self._membership, self._ladder_limits = membership, ladder_limits
        self._joins = group_commit(database, partial(add_tickets, node=peers.node, ladder_limits=ladder_limits))
        self._leaves = group_commit(database, remove_tickets)
        self._openings = group_commit(database, partial(open_groups, node=peers.node, ladder_limits=ladder_limits))
        self._waiting: dict[int, _QueueEntry] = {}
        """The queue entries of this backend, by user."""
        self._idle = True
        """Whether this backend surely has no ticket stored, and so no matching to do."""

    def __len__(self) -> int:
        return len(self._waiting)

    async def join(self, connection: Connection, game: Game[Any], bot_id: int | None) -> None:
        """Put a user in a game's queue. Joining again replaces the earlier choice."""
        if game.ranking is not Ranking.POINTS:
            raise RefusedError(Reason.NO_QUEUE, "game")
        (seat,) = await self._lobby.seats_for(connection, game, bot_id)
        user_id, entry = (
            connection.login.user.id,
            _QueueEntry(connection, seat, secrets.randbits(62), connection.last_ended),
        )
        self._waiting[user_id] = entry
        try:
            try:
                await self._store_ticket(user_id, entry, game)
            except IntegrityError:  # A ticket needs this backend's lease, which it loses in a long pause.
                await self._membership.rejoin()
                await self._store_ticket(user_id, entry, game)
        except Exception as error:
            self._remove_entry(user_id, entry)
            if isinstance(error, IntegrityError):  # The lease was lost again, or the account has just been deleted.
                raise RefusedError(Reason.DATABASE_DOWN) from error
            raise
        finally:
            self._idle = False
        entry.stored = True
        if not connection.match_id:  # Another backend may be quicker than the reply to our commit.
            connection.send(Queued(type="queued", game=game.name, bot_id=bot_id))

    async def _store_ticket(self, user_id: int, entry: _QueueEntry, game: Game[Any]) -> None:
        if refusal := await self._joins.submit(NewTicket(user_id, entry.serial, game.name, entry.seat)):
            raise refusal

    async def leave(self, connection: Connection) -> None:
        user_id = connection.login.user.id
        if (entry := self._waiting.get(user_id)) and entry.connection is connection:
            self._remove_entry(user_id, entry)
        if await self._leaves.submit(user_id):
            raise RefusedError(Reason.ALREADY_PLAYING)
        connection.send(Unqueued(type="unqueued"))

    async def wait_seconds(self, game: str, user_id: int) -> int:
        """Return the seconds until the user may join the queue."""
        if not self._ladder_limits:
            return 0
        async with self._database.read() as connection:
            return (await seconds_to_wait(connection, [user_id])).get((user_id, game), 0)

    async def activity_of(self, user_id: int) -> UserActivity:
        """Return the match or the queue that a user is in, on any backend."""
        seat = select(taken_seats.c.match_id).where(taken_seats.c.user_id == user_id).scalar_subquery()
        ticket = select(tickets.c.game).where(tickets.c.user_id == user_id).scalar_subquery()
        async with self._database.read() as connection:
            # One statement, so that a user who is being seated is found in one place or the other.
            match_id, queued = (await connection.execute(select(seat, ticket))).one()
            found = await summaries(connection, [match_id]) if match_id else []
        match = CurrentMatch(id=found[0].id, rated=found[0].rated) if found else None
        remote = any(holder.remote for holder in await self._router.connections.holders(user_id))
        return UserActivity(match=match, queued=queued, remote=remote)

    async def run_matching(self) -> None:
        """Run one round of matching for every game."""
        if self._idle:
            return
        rows = await self._read_matchable_tickets()
        await asyncio.gather(
            *(self._match_game(game, [row for row in rows if row.game == game.name]) for game in GAMES.values())
        )

    async def _read_matchable_tickets(self) -> list[Row[Any]]:
        """Return the tickets that can be matched, after dropping this backend's stale entries and tickets."""
        stored = {user_id: entry for user_id, entry in self._waiting.items() if entry.stored}
        rows = await tickets_of_nodes(self._database, [self._peers.node, *self._peers.linked])
        ours = {row.user_id: row.serial for row in rows if row.node == self._peers.node}
        for row in rows:
            if reason := why_invalid(row):
                self._remove_invalid(row, reason)
        ticketless = {}
        for user_id, entry in stored.items():
            if entry.connection.closing or entry.connection.match_id:
                self._remove_entry(user_id, entry)
            elif ours.get(user_id) != entry.serial:
                ticketless[user_id] = entry
        await self._resolve_ticketless(ticketless)
        abandoned = {user_id: serial for user_id, serial in ours.items() if not self._entry(user_id, serial)}
        await discard(self._database, abandoned)
        self._idle = not self._waiting and not ours
        return [row for row in rows if row.user_id not in abandoned and not why_invalid(row)]

    def _remove_invalid(self, ticket: Row[Any], reason: Reason) -> None:
        """Take a ticket's holder out of the queue and tell them why, if they wait at this backend."""
        if (entry := self._entry(ticket.user_id, ticket.serial)) and entry.stored:
            self._remove_entry(ticket.user_id, entry)
            entry.connection.refuse(RefusedError(reason))
            entry.connection.send(Unqueued(type="unqueued"))

    async def _resolve_ticketless(self, ticketless: dict[int, _QueueEntry]) -> None:
        """Route users whose tickets are gone to their matches, or tell them that they are out of the queue.

        They have a match, unless their tickets were deleted when this backend lost its lease.
        """
        await self._router.route([entry.connection for entry in ticketless.values()])
        for user_id, entry in ticketless.items():
            connection = entry.connection
            if (
                self._remove_entry(user_id, entry)
                and not connection.match_id
                and connection.last_ended == entry.last_ended
            ):
                connection.send(Unqueued(type="unqueued"))

    async def _match_game(self, game: Game[Any], rows: Sequence[Row[Any]]) -> None:
        ours = [entry for row in rows if (entry := self._entry(row.user_id, row.serial))]
        if len(rows) < game.seats or not ours:
            return
        moment, by_user = now(), {row.user_id: row for row in rows}
        waiting = [
            Ticket(player=row.user_id, points=row.points, waited_ms=max(0, (moment - row.since) // _MILLISECOND))
            for row in rows
        ]
        try:
            groups = await self._matching.groups(waiting)
        except ServiceDownError as outage:
            for entry in ours:
                if not entry.told_of_outage:
                    entry.told_of_outage = True
                    entry.connection.refuse(outage)
            return
        due = []
        for group in ([by_user[user_id] for user_id in group] for group in groups):
            group.sort(key=lambda row: (row.since, row.user_id))
            starters = group if moment - group[-1].since > _OVERDUE else group[:1]
            if any(row.node == self._peers.node for row in starters):
                due.append(group)
        # A batch at a time, so that players are seen to be there just before their match opens.
        for first in range(0, len(due), MAX_BATCH):
            starts = (self._start(game, group) for group in due[first : first + MAX_BATCH])
            for error in await asyncio.gather(*starts, return_exceptions=True):
                if error:
                    raise error

    async def _start(self, game: Game[Any], group: list[Row[Any]]) -> None:
        with suppress(RefusedError):
            seats = [seat for row in group if (seat := await self._seat_of(row))]
            if len(seats) < len(group):
                return
            serials = {row.user_id: row.serial for row in group}
            if data := await self._openings.submit(Group(serials, NewMatch(game, shuffled(seats), MatchOrigin.QUEUE))):
                await self._matches.start(data)

    async def _seat_of(self, row: Row[Any]) -> Seat | None:
        """Return the seat for a ticket, or None if its holder has left.

        A bot that was saved while it waited plays its newest version that compiles.
        """
        player = Player.model_validate(row.player)
        if saved := player.bot and (player.bot.version != row.playing_version or row.saved_at > row.since):
            player.bot = await self._lobby.seated_bot(row.bot_id, row.bot_title, row.playing_version)
        if row.node == self._peers.node:
            entry = self._entry(row.user_id, row.serial)
            # They may have left during the call to the matching service.
            if not entry or not entry.stored or entry.connection.closing:
                return None
            if not saved:
                return entry.seat
        seat = Seat(player, bot_id=row.bot_id)
        await self._bots.load_into(seat, row.game)
        return seat

    def _entry(self, user_id: int, serial: int) -> _QueueEntry | None:
        entry = self._waiting.get(user_id)
        return entry if entry and entry.serial == serial else None

    def _remove_entry(self, user_id: int, entry: _QueueEntry) -> bool:
        """Remove a user's entry, unless a newer one has replaced it. Return whether it was removed."""
        if current := self._waiting.get(user_id) is entry:
            del self._waiting[user_id]
        return current
