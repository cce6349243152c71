"""The client of an HTTP request, as the owner of queued work."""

from servicekit.disconnects import unless_disconnected
from fastapi import Request

_Result = TypeVar("_Result")


@dataclass(frozen=True, slots=True)
class Caller:
    owner: str
    request: Request

    async def run(self, queue: FairQueue, work: Callable[[], Awaitable[_Result]]) -> _Result:
        """Do the work in the caller's turn. If they hang up, it is cancelled, so it must not write anything.

        The request's body must have been read.
        """

        async def in_turn() -> _Result:
            async with queue.turn(self.owner):
                return await work()

        return await unless_disconnected(self.request, in_turn())
