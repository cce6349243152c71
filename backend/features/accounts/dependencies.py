"""Route parameters that give the logged-in user."""

from contextlib import suppress
from typing import Annotated

from fastapi import Depends, Request
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer
from fastapi.security.utils import get_authorization_scheme_param

from backend.features.accounts.personal_tokens import token_id_of
from backend.features.accounts.service import AccountService
from backend.infra.errors import Reason, RefusedError
from backend.infra.http.dependencies import Provided
from backend.infra.identity import Login
from backend.infra.scheduling.caller import Caller, caller_of

_Bearer = Annotated[HTTPAuthorizationCredentials | None, Depends(HTTPBearer(auto_error=False))]


async def _maybe_login(accounts: Provided[AccountService], bearer: _Bearer) -> Login | None:
    return await accounts.authenticate(bearer.credentials) if bearer else None


MaybeLoggedIn = Annotated[Login | None, Depends(_maybe_login)]


async def _login(login: MaybeLoggedIn) -> Login:
    if login is None:
        raise RefusedError(Reason.NOT_LOGGED_IN)
    return login


LoggedIn = Annotated[Login, Depends(_login)]


async def _password_login(login: LoggedIn) -> Login:
    if token_id_of(login):
        raise RefusedError(Reason.NEEDS_PASSWORD_LOGIN)
    return login


LoggedInByPassword = Annotated[Login, Depends(_password_login)]
"""For the calls by which a leaked personal token could take the account, guess its password or outlast its revoking."""


async def _user_caller(request: Request, login: LoggedIn) -> Caller:
    return caller_of(request, login)


async def _any_caller(request: Request, accounts: Provided[AccountService]) -> Caller:
    scheme, token = get_authorization_scheme_param(request.headers.get("authorization"))
    with suppress(RefusedError):  # A route that needs no token must not fail on an expired one.
        return caller_of(request, await accounts.authenticate(token) if scheme.lower() == "bearer" else None)
    return caller_of(request, None)


UserCaller = Annotated[Caller, Depends(_user_caller)]
"""The logged-in user, as the owner of queued work."""
AnyCaller = Annotated[Caller, Depends(_any_caller)]
"""The user if the request has a valid token, or else its address, as the owner of queued work."""
