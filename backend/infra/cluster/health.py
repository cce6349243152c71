"""Tracks whether the cluster has been healthy, so that nobody loses on time to a failure of ours."""

import math
import time


class ClusterHealth:
    """Knows for how long a player could have reconnected: the database answered, and every backend was linked."""

    def __init__(self, noted_every: float | None) -> None:
        """Expect a call to `note` every `noted_every` seconds, or with None never, for a backend that runs alone."""
        self._stale_after = 2 * noted_every if noted_every else math.inf
        self._noted_at, self._unhealthy_until = time.monotonic(), -math.inf

    def record(self, healthy: bool) -> None:
        """Record whether the cluster is healthy now."""
        if not healthy or not self.healthy_for(0):
            self._unhealthy_until = time.monotonic() if healthy else math.inf
        self._noted_at = time.monotonic()

    def healthy_for(self, seconds: float) -> bool:
        """Whether the cluster has been healthy throughout the last `seconds`."""
        now = time.monotonic()
        return self._unhealthy_until < now - seconds and now - self._noted_at < self._stale_after
