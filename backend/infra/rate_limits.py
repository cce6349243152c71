"""Every rate limit, and the limiter that enforces them."""

import hashlib
import ipaddress
import math
import time
from contextlib import suppress
from enum import Enum
from typing import Any, Literal

from limits import parse
from limits.aio import strategies
from limits.errors import StorageError
from limits.storage import MemoryStorage
from limits.strategies import FixedWindowRateLimiter
from starlette.requests import HTTPConnection

from backend.infra.cluster.bus import MessageBus
from backend.infra.errors import Reason, RefusedError


class Limit(Enum):
    """The rate limits, each with a label that keeps its value unique, and its rate."""

    SIGN_UPS_BY_ADDRESS = "sign-ups", "200 per 10 minutes"
    LOGINS_BY_ADDRESS = "logins", "600 per minute"
    GUESSES_BY_NAME_AND_ADDRESS = "guesses", "10 per 5 minutes"
    # One address can use up neither of these two by guessing at one name.
    MISSES_BY_ADDRESS = "address misses", "400 per 10 minutes"
    MISSES_BY_NAME = "name misses", "200 per hour"
    BOT_SAVES_BY_USER = "bot saves", "30 per minute"
    FILE_UPLOADS_BY_USER = "file uploads", "1200 per minute"
    FILE_DOWNLOADS_BY_USER = "file downloads", "2400 per minute"
    IMPORTS_BY_USER = "imports", "30 per minute"
    ARCHIVES_BY_USER = "archives", "60 per minute"
    TRIES_BY_USER = "tries", "30 per minute"
    KEPT_POSITIONS_BY_USER = "kept positions", "60 per minute"
    DUELS_BY_USER = "duels", "10 per minute"
    MATCHES_BY_USER = "matches", "60 per minute"
    AVATARS_BY_USER = "avatars", "10 per minute"
    RENAMES_BY_USER = "renames", "5 per hour"
    EXPORTS_BY_USER = "exports", "10 per hour"
    WATCHERS_BY_ADDRESS = "watchers", "1200 per minute"
    REDACTIONS = "redactions", "120 per minute"
    REPLAY_FILES_BY_ADDRESS = "replay files", "120 per minute"
    LONG_REPLAYS_BY_ADDRESS = "long replays", "120 per minute"
    ROOM_CHANGES_BY_USER = "room changes", "120 per minute"
    WRONG_CODES_BY_ADDRESS = "wrong codes", "300 per 10 minutes"
    STAFF_CHANGES_BY_USER = "staff changes", "300 per minute"
    GROUP_CHANGES_BY_USER = "group changes", "120 per minute"
    ROSTER_FILES_BY_USER = "roster files", "120 per minute"
    ENTRIES_BY_USER = "entries", "20 per minute"
    REPORTS_BY_USER = "reports", "60 per minute"
    CHAT_BY_USER = "chat", "10 per 20 seconds"

    def __init__(self, label: str, rate: str) -> None:
        self.rate = parse(rate)


class RateLimiter:
    """Enforces rate limits.

    It counts on the message bus, so that a limit holds across backends, and locally too, for when the bus is down.
    """

    def __init__(self, enabled: bool, bus: MessageBus) -> None:
        self.enabled, self._bus = enabled, bus
        # Fixed windows, because the library never frees the key of a moving one.
        self._local = FixedWindowRateLimiter(MemoryStorage())
        self._shared = bus.rate_counters and strategies.FixedWindowRateLimiter(bus.rate_counters)

    async def check(self, limit: Limit, *key: object) -> None:
        """Refuse if the limit is used up, without counting a use."""
        if self.enabled and not await self._call("test", limit, key):
            await self._refuse(limit, key)

    async def count(self, limit: Limit, *key: object) -> None:
        """Count a use, without refusing."""
        if self.enabled:
            await self._call("hit", limit, key)

    async def spend(self, limit: Limit, *key: object) -> None:
        """Count a use, and refuse if it is over the limit."""
        if self.enabled and not await self._call("hit", limit, key):
            await self._refuse(limit, key)

    async def reset(self, limit: Limit, *key: object) -> None:
        if self.enabled:
            await self._call("clear", limit, key)

    async def _refuse(self, limit: Limit, key: object) -> None:
        reset = (await self._call("get_window_stats", limit, key)).reset_time
        raise RefusedError(Reason.TOO_FAST, seconds=max(1, math.ceil(reset - time.time())))

    async def _call(
        self, method: Literal["test", "hit", "clear", "get_window_stats"], limit: Limit, key: object
    ) -> Any:
        # Hashed, because what was typed as a name may be a password.
        arguments = limit.rate, limit.name, hashlib.sha256(repr(key).encode()).hexdigest()[:32]
        answer = getattr(self._local, method)(*arguments)
        if self._shared and self._bus.up:
            with suppress(StorageError):
                return await getattr(self._shared, method)(*arguments)
        return answer


def address_of(connection: HTTPConnection) -> str:
    """Return the client's address for rate limits. An IPv6 subscriber has a whole /64, so that counts as one."""
    host = connection.client.host if connection.client else ""
    try:
        address = ipaddress.IPv6Address(host)
    except ValueError:
        return host
    return str(address.ipv4_mapped or ipaddress.IPv6Network((int(address), 64), strict=False))
