from fastapi import APIRouter
from pydantic import BaseModel, Field

from backend.injected import Address, MaybeLoggedIn, TheSite
from backend.redaction.logic import redact_for
from sensitiveword.models import MAX_CHARACTERS, Redacted

routes = APIRouter(tags=["redaction"])


class TextToRedact(BaseModel):
    text: str = Field(description=f"At most {MAX_CHARACTERS:,} characters.")


@routes.post("/redact")
async def redact(site: TheSite, login: MaybeLoggedIn, address: Address, body: TextToRedact) -> Redacted:
    """Masks private data. The text is neither stored nor logged, and no login is needed."""
    return await redact_for(site, login.user.id if login else address, body.text)
