"""Reading and writing chat."""

from backend.features.chat.channels import ChannelNotifier
from backend.features.chat.log import add_line, read_log
from backend.features.chat.schemas import ChatLog, Saying
from backend.infra.clients.redaction import RedactionClient
from backend.infra.db.database import Database
from backend.infra.errors import Reason, RefusedError
from backend.infra.rate_limits import Limit, RateLimiter
from backend.infra.text import one_line, require_storable

MAX_LINE = 200


class ChatService:
    """Reads a channel's chat, and adds masked lines to it."""

    def __init__(
        self, database: Database, redaction: RedactionClient, channels: ChannelNotifier, rate_limiter: RateLimiter
    ) -> None:
        self._database, self._redaction, self._channels, self._rate_limiter = (
            database,
            redaction,
            channels,
            rate_limiter,
        )

    async def read(self, channel: str) -> ChatLog:
        return await read_log(self._database, channel)

    async def say(self, user_id: int, channel: str, saying: Saying) -> ChatLog:
        """Mask a line and store it, and return the channel's log."""
        # The first bound only avoids normalising megabytes of text.
        if len(saying.text) > 10 * MAX_LINE:
            raise RefusedError(Reason.TOO_LONG, "text", limit=MAX_LINE)
        if not (text := require_storable(one_line(saying.text), "text", MAX_LINE)):
            raise RefusedError(Reason.EMPTY_LINE, "text")
        await self._rate_limiter.spend(Limit.CHAT_BY_USER, user_id)
        masked = (await self._redaction.redact(text, "chat")).text
        async with self._database.write() as connection:
            await add_line(connection, channel, user_id, masked, saying.key)
        self._channels.changed(channel)
        return await self.read(channel)
