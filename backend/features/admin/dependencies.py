"""Route parameters that give the logged-in admin or teacher. A personal token opens no part of the console."""

from collections.abc import Awaitable, Callable
from typing import Annotated, Literal

from fastapi import Depends, Request

from backend.features.accounts.dependencies import LoggedInByPassword
from backend.features.accounts.roles import require_role
from backend.infra.db.database import Database
from backend.infra.http.dependencies import Provided
from backend.infra.identity import User
from backend.infra.rate_limits import Limit, RateLimiter


def _with_role(least: Literal["admin", "teacher"]) -> Callable[..., Awaitable[User]]:
    async def user(
        database: Provided[Database], rate_limiter: Provided[RateLimiter], login: LoggedInByPassword, request: Request
    ) -> User:
        async with database.read() as connection:
            await require_role(connection, login.user.id, least)
        if request.method != "GET":
            await rate_limiter.spend(Limit.STAFF_CHANGES_BY_USER, login.user.id)
        return login.user

    return user


Admin = Annotated[User, Depends(_with_role("admin"))]
TeacherOrAdmin = Annotated[User, Depends(_with_role("teacher"))]
