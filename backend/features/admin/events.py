"""The events by which `kob admin` reaches the running backends."""

from backend.infra.cluster.events import SiteEvent


class BroadcastRequested(SiteEvent):
    """Asks every backend to send a text to all its sockets."""

    kind = "broadcast"
    text: str


class BroadcastReceipt(SiteEvent):
    """Says to how many connections one backend has sent a broadcast."""

    kind = "receipt"
    order: int
    """The id of the BroadcastRequested event."""
    connections: int


class NoticesEdited(SiteEvent):
    """Says that a notice was posted or removed."""

    kind = "notices"


class LaddersEdited(SiteEvent):
    """Says that a user was taken off the ladders or put back."""

    kind = "ladders"
