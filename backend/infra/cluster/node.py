"""This backend as a member of the cluster, which may have no other members."""

from backend.infra.background import Background
from backend.infra.cluster.bus import MessageBus
from backend.infra.cluster.health import ClusterHealth
from backend.infra.cluster.membership import Membership
from backend.infra.cluster.peers import Peers
from backend.infra.db.database import Database
from backend.infra.db.errors import DATABASE_ERRORS
from backend.infra.settings import Settings


class ClusterNode:
    """Holds this backend's lease and its links to the others, and keeps both up."""

    def __init__(self, node_id: str, database: Database, settings: Settings) -> None:
        self.id, self._database = node_id, database
        self.bus = _bus_for(settings)
        self.membership = Membership(database, node_id, not self.bus.shared, settings.lease_ms)
        self.peers = Peers(node_id, self.bus)
        self.health = ClusterHealth(self.membership.beat_seconds if database.shared else None)
        self.peers.on_break.append(lambda _node: self.health.record(healthy=False))

    def schedule(self, background: Background) -> None:
        if self._database.shared:
            background.repeat(self.membership.beat_seconds, self._renew_lease)
        if self.bus.shared:
            self.peers.set_members(self.membership.others)
            self.peers.schedule(background)

    async def _renew_lease(self) -> None:
        try:
            await self.membership.renew()
        except DATABASE_ERRORS:
            self.health.record(healthy=False)
            raise
        self.peers.set_members(self.membership.others)
        self.health.record(healthy=all(map(self.peers.is_linked, self.membership.others)))


def _bus_for(settings: Settings) -> MessageBus:
    if not settings.redis_url:
        return MessageBus()
    from backend.infra.cluster.redis_bus import RedisBus  # Here, so that a server without Redis need not import it.

    return RedisBus(settings.redis_url.get_secret_value())
