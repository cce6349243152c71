"""Which backends are alive. Each renews its row, and removes any row that has stopped changing."""

import asyncio
import logging
import secrets
import time

from sqlalchemy import delete, insert, select, update

from backend.infra.cluster.tables import nodes
from backend.infra.db.database import Database

log = logging.getLogger(__name__)
_BEATS_IN_LEASE = 5


class CannotJoinError(Exception):
    pass


def new_node_id() -> str:
    """An older node sorts first."""
    return f"{int(time.time()):x}-{secrets.token_hex(4)}"


class Membership:
    def __init__(self, database: Database, node: str, alone: bool, lease_ms: int) -> None:
        """A node that is `alone` has no way to talk to others."""
        self._database, self._node, self._alone = database, node, alone
        self.beat_seconds = lease_ms / 1000 / _BEATS_IN_LEASE
        self._seen: dict[str, tuple[int, int]] = {}
        """For each other node: its beats, and for how many of our own they have stood still."""
        self._strangers: set[str] = set()
        """Those of them with whom we cannot talk."""

    @property
    def others(self) -> set[str]:
        return set(self._seen)

    @property
    def leads(self) -> bool:
        """True of one node, and for a moment perhaps of two."""
        return all(self._node < other for other in self._seen)

    async def join(self) -> None:
        if not self._database.shared:  # We hold the folder's lock, so any other is dead.
            async with self._database.write() as connection:
                await connection.execute(delete(nodes))
        await self.renew()
        first_seen = dict(self._seen)
        while self._strangers:
            if any(
                self._seen[other][0] != first_seen.setdefault(other, self._seen[other])[0] for other in self._strangers
            ):
                await self.leave()
                raise CannotJoinError(
                    "Another backend is using this database. To share it, give every backend the same KOB_REDIS_URL."
                )
            await asyncio.sleep(self.beat_seconds)
            await self.renew()

    async def renew(self) -> None:
        """Silence is counted in our own renewals, so neither our pause nor the database's costs anyone a lease."""
        async with self._database.write_urgent() as connection:
            beat = update(nodes).where(nodes.c.id == self._node).values(beats=nodes.c.beats + 1)
            if not (await connection.execute(beat)).rowcount:
                await connection.execute(insert(nodes), {"id": self._node, "beats": 0, "alone": self._alone})
            rows = (await connection.execute(select(nodes).where(nodes.c.id != self._node))).all()
        before, self._seen = self._seen, {}
        for row in rows:
            beats, silent = before.get(row.id, (None, 0))
            self._seen[row.id] = row.beats, silent + 1 if beats == row.beats else 0
        self._strangers = {row.id for row in rows if row.alone or self._alone}
        for other, (beats, silent) in list(self._seen.items()):
            if silent >= _BEATS_IN_LEASE:
                await self._evict(other, beats)

    async def leave(self) -> None:
        async with self._database.write_urgent() as connection:
            await connection.execute(delete(nodes).where(nodes.c.id == self._node))

    async def _evict(self, other: str, beats: int) -> None:
        log.warning("Backend %s has lost its lease", other)
        await self._database.end_sessions_of(other)  # It may have been paused with locks held.
        async with self._database.write_urgent() as connection:
            await connection.execute(delete(nodes).where(nodes.c.id == other, nodes.c.beats == beats))
        del self._seen[other]
        self._strangers.discard(other)
