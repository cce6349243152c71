import math
import time


class ClusterHealth:
    """Whether a player who wanted to come back could have: the database answered, and every backend was linked."""

    def __init__(self, noted_every: float | None) -> None:
        """None for a backend that needs nobody else."""
        self._patience = 2 * noted_every if noted_every else math.inf
        self._noted_at, self._doubt_at = time.monotonic(), -math.inf

    def note(self, well: bool) -> None:
        if not well or not self.healthy_for(0):
            self._doubt_at = time.monotonic() if well else math.inf
        self._noted_at = time.monotonic()

    def healthy_for(self, seconds: float) -> bool:
        now = time.monotonic()
        return self._doubt_at < now - seconds and now - self._noted_at < self._patience
