"""Gives every failed HTTP request the one error shape."""

import logging
from collections.abc import Mapping

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from pydantic import BaseModel
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, HTTPConnection

from backend.infra.db.errors import DATABASE_ERRORS, is_outage, reason_of
from backend.infra.db.full_disk import is_disk_full
from backend.infra.errors import Problem, Reason, RefusedError
from backend.infra.validation import refusal_of
from botproject.errors import ProjectError

log = logging.getLogger(__name__)


class ErrorReply(BaseModel):
    error: Problem


def error_reply(refusal: RefusedError, headers: Mapping[str, str] | None = None) -> JSONResponse:
    reply = JSONResponse(ErrorReply(error=refusal.problem).model_dump(), refusal.status, headers)
    if refusal.status == 401:
        reply.headers["WWW-Authenticate"] = "Bearer"
    if refusal.reason is Reason.TOO_FAST:
        reply.headers["Retry-After"] = str(refusal.facts["seconds"])
    return reply


def refusal_from_framework(error: HTTPException) -> RefusedError:
    reasons = {404: Reason.NOT_FOUND, 405: Reason.WRONG_METHOD, 413: Reason.TOO_LARGE}
    return RefusedError(reasons.get(error.status_code, Reason.MALFORMED), limit=error.detail)


def refusal_from_project(error: ProjectError) -> RefusedError:
    return RefusedError(Reason.BAD_PROJECT, "files", english=error.english, chinese=error.chinese)


def refusal_from_database(error: Exception) -> RefusedError:
    """Return the refusal for a database outage. Any other error is a mistake of ours, and is raised again."""
    if not is_outage(error):
        raise error
    log.warning("A request found the database unavailable: %s", reason_of(error))
    return RefusedError(Reason.DISK_FULL if is_disk_full(error) else Reason.DATABASE_DOWN)


def install_error_replies(app: FastAPI) -> None:
    @app.exception_handler(RefusedError)
    async def refused(request: Request, error: RefusedError) -> JSONResponse:
        return error_reply(error)

    @app.exception_handler(ProjectError)
    async def bad_project(request: Request, error: ProjectError) -> JSONResponse:
        return error_reply(refusal_from_project(error))

    @app.exception_handler(RequestValidationError)
    async def invalid(request: Request, error: RequestValidationError) -> JSONResponse:
        return error_reply(refusal_of(error.errors()))

    @app.exception_handler(HTTPException)
    async def from_framework(request: Request, error: HTTPException) -> JSONResponse:
        return error_reply(refusal_from_framework(error), error.headers)

    @app.exception_handler(ClientDisconnect)
    async def cut_short(request: Request, error: ClientDisconnect) -> JSONResponse:
        return error_reply(RefusedError(Reason.MALFORMED))

    async def from_database(connection: HTTPConnection, error: Exception) -> JSONResponse:
        if not isinstance(connection, Request):
            raise error
        return error_reply(refusal_from_database(error))

    for kind in DATABASE_ERRORS:
        app.add_exception_handler(kind, from_database)

    @app.exception_handler(Exception)
    async def failed(request: Request, error: Exception) -> JSONResponse:
        return error_reply(RefusedError(Reason.SERVER_FAULT))
