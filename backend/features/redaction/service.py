"""Masks text on behalf of users and visitors."""

from backend.infra.clients.redaction import RedactionClient
from backend.infra.rate_limits import Limit, RateLimiter
from backend.infra.text import usable
from sensitiveword.models import MAX_CHARACTERS, Redacted, RedactionSetup


class RedactionService:
    """Checks the rate and length of callers' texts, and passes them to the redaction service."""

    def __init__(self, client: RedactionClient, rate_limiter: RateLimiter) -> None:
        self._client, self._rate_limiter = client, rate_limiter

    async def setup(self) -> RedactionSetup:
        return await self._client.setup()

    async def redact(self, caller: int | str, text: str, may_leave: bool = False) -> Redacted:
        """Mask a text for a caller, who is a user's id or a visitor's address."""
        await self._rate_limiter.spend(Limit.REDACTIONS, caller)
        return await self._client.redact(usable(text, "text", MAX_CHARACTERS), may_leave)
