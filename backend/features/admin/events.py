"""The events by which `kob admin` reaches the running backends."""

from backend.infra.cluster.events import SiteEvent


class BroadcastRequested(SiteEvent):
    kind = "broadcast"
    text: str


class BroadcastReceipt(SiteEvent):
    """One backend has sent the broadcast with the id `order` to that many connections."""

    kind = "receipt"
    order: int
    connections: int


class NoticesEdited(SiteEvent):
    kind = "notices"


class LaddersEdited(SiteEvent):
    kind = "ladders"
