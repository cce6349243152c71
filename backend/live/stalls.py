"""Measures the time in which the server stood still, which is not charged to players."""

import time
from collections.abc import Callable


class StallMeter:
    """Adds up the time in which moves could not reach us: a suspended machine, our own slow work, or a peer's."""

    BEAT_SECONDS = 0.1

    def __init__(self, peer_silence: Callable[[], float]) -> None:
        self.peer_silence = peer_silence
        self._total, self._beat_at = 0.0, time.monotonic()

    def peer_is_late(self) -> bool:
        return self.peer_silence() > 3 * self.BEAT_SECONDS

    async def beat(self) -> None:
        """Show that the event loop is running. Call it every BEAT_SECONDS."""
        if not self.peer_is_late():
            self._total, self._beat_at = self.seconds(), time.monotonic()

    def seconds(self) -> float:
        late = time.monotonic() - self._beat_at - self.BEAT_SECONDS
        return self._total + late if late > self.BEAT_SECONDS else self._total
