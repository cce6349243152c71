"""The redaction service's HTTP routes."""

import logging
import threading
import traceback
from collections.abc import Iterator
from contextlib import contextmanager

from fastapi import APIRouter, FastAPI, HTTPException, Request
from fastapi.concurrency import run_in_threadpool
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from pydantic import SecretStr

from sensitiveword.chat import Chat
from sensitiveword.models import MAX_CHARACTERS, NameVerdict, Passage, Redacted, RedactionSetup, UserName
from sensitiveword.redactor import Redactor
from servicekit.disconnects import unless_disconnected
from servicekit.internal import internal_app

log = logging.getLogger(__name__)


def create_app(redactor: Redactor, chat: Chat | None, token: SecretStr) -> FastAPI:
    routes = APIRouter()

    @routes.get("/setup")
    async def setup() -> RedactionSetup:
        return RedactionSetup(max_characters=MAX_CHARACTERS, chat_host=chat.host if chat else None)

    @routes.post("/redact")
    async def redact(request: Request, passage: Passage) -> Redacted:
        abandoned = threading.Event()
        try:
            return await unless_disconnected(request, mask(passage, abandoned))
        finally:
            abandoned.set()

    async def mask(passage: Passage, abandoned: threading.Event) -> Redacted:
        with _log_failure_without_text():
            local = await run_in_threadpool(redactor.redact, passage.text, passage.purpose, abandoned)
            if chat and passage.may_leave and passage.text.strip():
                return await chat.add_to(passage.text, local, passage.purpose)
            return local

    @routes.post("/user-name")
    def check_user_name(user: UserName) -> NameVerdict:
        with _log_failure_without_text():
            return NameVerdict(abusive=redactor.is_abusive(user.name))

    app = internal_app(routes, token)

    @app.exception_handler(RequestValidationError)
    async def invalid(request: Request, error: RequestValidationError) -> JSONResponse:
        """Report an invalid request without quoting the text, as FastAPI's own reply would."""
        return JSONResponse({"detail": [problem["msg"] for problem in error.errors()]}, 422)

    return app


@contextmanager
def _log_failure_without_text() -> Iterator[None]:
    """Log where a failure happened, but not its message, which may quote the text."""
    try:
        yield
    except Exception as error:
        log.error("%s at\n%s", type(error).__name__, "".join(traceback.format_tb(error.__traceback__)))
        raise HTTPException(500, "Redaction failed.") from None
