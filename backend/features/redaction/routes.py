"""The routes that mask text."""

from fastapi import APIRouter, Request

from backend.features.accounts.dependencies import MaybeLoggedIn
from backend.features.redaction.schemas import TextToRedact
from backend.features.redaction.service import RedactionService
from backend.infra.http.dependencies import Provided
from backend.infra.scheduling.caller import caller_of
from sensitiveword.models import Redacted, RedactionSetup

routes = APIRouter(tags=["redaction"])


@routes.get("/redact")
async def redaction_setup(redaction: Provided[RedactionService]) -> RedactionSetup:
    """What to know before sending text: how long it may be, and whether a third party would see it."""
    return await redaction.setup()


@routes.post("/redact")
async def redact(
    redaction: Provided[RedactionService], login: MaybeLoggedIn, request: Request, body: TextToRedact
) -> Redacted:
    """Masks what is private or abusive. The text is neither stored nor logged, and no login is needed."""
    return await redaction.redact(caller_of(request, login), body.text, body.purpose, may_leave=not body.local_only)
