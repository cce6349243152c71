"""Notices a dropped network from a client's missing pings. The socket itself can look open for 40 seconds more."""

import asyncio
from collections.abc import Callable

_MISSED_PINGS = 2.5


class PingMonitor:
    """Watches one client's pings."""

    def __init__(self, ping_ms: int, on_change: Callable[[bool], None]) -> None:
        """Start watching. `on_change` gets True when the pings stop, and False when they start again."""
        self._timeout_seconds, self._on_change = _MISSED_PINGS * ping_ms / 1000, on_change
        self._silent = False
        self._timer = self._start_timer()

    def pinged(self) -> None:
        self._timer.cancel()
        self._timer = self._start_timer()
        if self._silent:
            self._set_silent(False)

    def stop(self) -> None:
        self._timer.cancel()

    def _start_timer(self) -> asyncio.TimerHandle:
        return asyncio.get_running_loop().call_later(self._timeout_seconds, self._set_silent, True)

    def _set_silent(self, silent: bool) -> None:
        self._silent = silent
        self._on_change(silent)
