"""The route parameter that gives a room's code."""

from collections.abc import AsyncIterator
from typing import Annotated

from fastapi import Depends

from backend.features.rooms.codes import read_code
from backend.infra.errors import Reason, RefusedError
from backend.infra.http.dependencies import Address, Provided
from backend.infra.rate_limits import Limit, RateLimiter


async def _code(rate_limiter: Provided[RateLimiter], address: Address, code: str) -> AsyncIterator[str]:
    """Parse a room's code, and rate-limit wrong ones, since the code is all that keeps a room private."""
    await rate_limiter.check(Limit.WRONG_CODES_BY_ADDRESS, address)
    try:
        yield read_code(code)
    except RefusedError as refusal:
        if refusal.reason is Reason.NO_SUCH_ROOM:
            await rate_limiter.count(Limit.WRONG_CODES_BY_ADDRESS, address)
        raise


Code = Annotated[str, Depends(_code)]
