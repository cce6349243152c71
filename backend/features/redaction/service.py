"""Masks text on behalf of users and visitors."""

from functools import partial

from backend.infra.clients.redaction import SHORT_TEXT, RedactionClient
from backend.infra.rate_limits import Limit, RateLimiter
from backend.infra.scheduling.caller import Caller
from backend.infra.scheduling.fair_queue import FairQueues
from backend.infra.text import require_storable
from sensitiveword.models import MAX_CHARACTERS, Purpose, Redacted, RedactionSetup

_LONG_TEXTS_PER_REPLICA = 2


class RedactionService:
    """Checks the rate and length of callers' texts, and passes them to the redaction service."""

    def __init__(self, client: RedactionClient, queues: FairQueues, rate_limiter: RateLimiter) -> None:
        self._client, self._rate_limiter = client, rate_limiter
        self._long_texts = queues.add("redaction", lambda: _LONG_TEXTS_PER_REPLICA * len(client.replicas.all))

    async def setup(self) -> RedactionSetup:
        return await self._client.setup()

    async def redact(
        self, caller: Caller, text: str, purpose: Purpose = "publish", may_leave: bool = False
    ) -> Redacted:
        """Mask a text. A long one waits for its caller's turn."""
        await self._rate_limiter.spend(Limit.REDACTIONS, caller.owner)
        work = partial(self._client.redact, require_storable(text, "text", MAX_CHARACTERS), purpose, may_leave)
        return await (caller.run(self._long_texts, work) if len(text) > SHORT_TEXT else work())
