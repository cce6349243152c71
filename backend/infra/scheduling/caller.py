"""The client of an HTTP request, as the owner of queued work."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import TypeVar

from fastapi import Request

from backend.infra.identity import Login
from backend.infra.rate_limits import address_of
from backend.infra.scheduling.fair_queue import FairQueue
from backend.infra.scheduling.usage import user_owner
from servicekit.disconnects import unless_disconnected

_Result = TypeVar("_Result")


@dataclass(frozen=True, slots=True)
class Caller:
    owner: str
    request: Request | None = None
    user_id: int | None = None

    async def run(self, queue: FairQueue, work: Callable[[], Awaitable[_Result]]) -> _Result:
        """Do the work in the caller's turn. If they hang up, it is cancelled, so it must not write anything.

        The request's body must have been read.
        """

        async def in_turn() -> _Result:
            async with queue.turn(self.owner):
                return await work()

        return await (unless_disconnected(self.request, in_turn()) if self.request else in_turn())


def caller_of(request: Request, login: Login | None) -> Caller:
    """Return a request's caller. A visitor's work is owned by their address."""
    if login:
        return Caller(user_owner(login.user.id), request, login.user.id)
    return Caller(f"address:{address_of(request)}", request)
