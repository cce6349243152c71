"""Which backends are alive. Each renews its row, and removes any row that has stopped changing."""

import asyncio
import logging
import secrets
import time

from sqlalchemy import delete, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from backend.infra.cluster.tables import nodes
from backend.infra.db.database import Database, upsert

log = logging.getLogger(__name__)
_BEATS_IN_LEASE = 5


class CannotJoinError(Exception):
    """Another backend uses the database, and this one has no message bus in common with it."""


def new_node_id() -> str:
    """Return a new id for this backend. An older node's id sorts first."""
    return f"{int(time.time()):x}-{secrets.token_hex(4)}"


class Membership:
    """Keeps this backend's lease in the database, and evicts the backends whose leases have run out."""

    def __init__(self, database: Database, node: str, alone: bool, lease_ms: int) -> None:
        """Set up the lease of `node`. One that is `alone` has no message bus, and so cannot talk to others."""
        self._database, self._node, self._alone = database, node, alone
        self.beat_seconds = lease_ms / 1000 / _BEATS_IN_LEASE
        self._seen: dict[str, tuple[int, int]] = {}
        """For each other node: its count of beats, and for how many of our own renewals that has not changed."""
        self._unreachable: set[str] = set()
        """The other nodes with which this one has no message bus in common."""

    @property
    def others(self) -> set[str]:
        return set(self._seen)

    @property
    def is_leader(self) -> bool:
        """Whether this node is the leader, which is the oldest. For a moment two may both be."""
        return all(self._node < other for other in self._seen)

    async def join(self) -> None:
        if not self._database.shared:  # We hold the folder's lock, so any other is dead.
            async with self._database.write() as connection:
                await connection.execute(delete(nodes))
        await self.renew()
        first_seen = dict(self._seen)
        while self._unreachable:
            if any(
                self._seen[other][0] != first_seen.setdefault(other, self._seen[other])[0]
                for other in self._unreachable
            ):
                await self.leave()
                raise CannotJoinError(
                    "Another backend is using this database. To share it, give every backend the same KOB_REDIS_URL."
                )
            await asyncio.sleep(self.beat_seconds)
            await self.renew()

    async def renew(self) -> None:
        """Renew our lease, and evict the nodes that have stopped renewing theirs.

        Silence is counted in our own renewals, so neither our pause nor the database's costs anyone a lease.
        """
        async with self._database.write_urgent() as connection:
            beat = update(nodes).where(nodes.c.id == self._node).values(beats=nodes.c.beats + 1)
            if not (await connection.execute(beat)).rowcount:
                await self._insert_row(connection)
            rows = (await connection.execute(select(nodes).where(nodes.c.id != self._node))).all()
        before, self._seen = self._seen, {}
        for row in rows:
            beats, silent = before.get(row.id, (None, 0))
            self._seen[row.id] = row.beats, silent + 1 if beats == row.beats else 0
        self._unreachable = {row.id for row in rows if row.alone or self._alone}
        for other, (beats, silent) in list(self._seen.items()):
            if silent >= _BEATS_IN_LEASE:
                await self._evict(other, beats)

    async def rejoin(self) -> None:
        """Take a new lease at once, if ours was lost. Unlike `renew`, it counts no silence against the others."""
        async with self._database.write_urgent() as connection:
            await self._insert_row(connection)

    async def leave(self) -> None:
        async with self._database.write_urgent() as connection:
            await connection.execute(delete(nodes).where(nodes.c.id == self._node))

    async def _insert_row(self, connection: AsyncConnection) -> None:
        row = {"id": self._node, "beats": 0, "alone": self._alone}
        await connection.execute(upsert(connection, nodes).values(row).on_conflict_do_nothing())

    async def _evict(self, other: str, beats: int) -> None:
        log.warning("Backend %s has lost its lease", other)
        await self._database.end_sessions_of(other)  # It may have been paused with locks held.
        async with self._database.write_urgent() as connection:
            await connection.execute(delete(nodes).where(nodes.c.id == other, nodes.c.beats == beats))
        del self._seen[other]
        self._unreachable.discard(other)
