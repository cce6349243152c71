from fastapi import APIRouter
from pydantic import BaseModel, Field

from backend.injected import Address, MaybeLoggedIn, TheSite
from backend.redaction.logic import redact_for
from sensitiveword.models import MAX_CHARACTERS, Redacted, RedactionSetup

routes = APIRouter(tags=["redaction"])


class TextToRedact(BaseModel):
    text: str = Field(description=f"At most {MAX_CHARACTERS:,} characters.")
    local_only: bool = Field(default=False, description="Keeps the text from the chat endpoint, if there is one.")


@routes.get("/redact")
async def redaction_setup(site: TheSite) -> RedactionSetup:
    """What to know before sending text: how long it may be, and whether a third party would see it."""
    return await site.services.redaction_setup()


@routes.post("/redact")
async def redact(site: TheSite, login: MaybeLoggedIn, address: Address, body: TextToRedact) -> Redacted:
    """Masks what is private or abusive. The text is neither stored nor logged, and no login is needed."""
    return await redact_for(site, login.user.id if login else address, body.text, may_leave=not body.local_only)
