from backend.site import Site
from backend.text import usable
from backend.throttle import Limit
from sensitiveword.models import MAX_CHARACTERS, Redacted


async def redact_for(site: Site, caller: int | str, text: str, may_leave: bool = False) -> Redacted:
    """`caller` is a user's id, or a visitor's address."""
    await site.throttle.spend(Limit.REDACTIONS, caller)
    return await site.services.redact(usable(text, "text", MAX_CHARACTERS), may_leave)
