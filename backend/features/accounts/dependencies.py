"""Route parameters that give the logged-in user."""

from typing import Annotated

from fastapi import Depends
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer

from backend.features.accounts.service import AccountService
from backend.infra.errors import Reason, RefusedError
from backend.infra.http.dependencies import Provided
from backend.infra.identity import Login

_Bearer = Annotated[HTTPAuthorizationCredentials | None, Depends(HTTPBearer(auto_error=False))]


async def _maybe_login(accounts: Provided[AccountService], bearer: _Bearer) -> Login | None:
    return await accounts.authenticate(bearer.credentials) if bearer else None


MaybeLoggedIn = Annotated[Login | None, Depends(_maybe_login)]


async def _login(login: MaybeLoggedIn) -> Login:
    if login is None:
        raise RefusedError(Reason.NOT_LOGGED_IN)
    return login


LoggedIn = Annotated[Login, Depends(_login)]
