"""The routes of rosters."""

from typing import Annotated

from fastapi import APIRouter, Query, Request

from backend.features.accounts.dependencies import LoggedIn, LoggedInByPassword
from backend.features.rosters.importing import RosterImportService
from backend.features.rosters.schemas import (
    ImportOutcome,
    LinkRequest,
    RosterAccount,
    RosterImport,
    RosterPreview,
    SignInSlip,
)
from backend.features.rosters.sign_in import RosterSignInService
from backend.infra.http.dependencies import FILE_BODY, Id, Provided
from backend.infra.rate_limits import Limit, RateLimiter

routes = APIRouter(tags=["rosters"], prefix="/groups/{group_id}/roster")


@routes.get("")
async def read_roster(group_id: Id, login: LoggedIn, service: Provided[RosterSignInService]) -> list[RosterAccount]:
    """The people on the roster and whether they have signed in, and the members who are not on it. For staff."""
    return await service.accounts(login.user.id, group_id)


@routes.post("/preview", openapi_extra=FILE_BODY)
async def preview_roster(
    group_id: Id,
    request: Request,
    login: LoggedIn,
    service: Provided[RosterImportService],
    limiter: Provided[RateLimiter],
    sheet: Annotated[str | None, Query(max_length=200, description="Needed if several sheets list people.")] = None,
) -> RosterPreview:
    """Read a CSV, TSV, xlsx, xls or ods file, and say what importing it would do. For staff. It changes nothing."""
    await limiter.spend(Limit.ROSTER_FILES_BY_USER, login.user.id)
    return await service.preview(login.user.id, group_id, request.stream(), sheet)


@routes.post("")
async def import_roster(
    group_id: Id,
    roster: RosterImport,
    login: LoggedIn,
    service: Provided[RosterImportService],
    limiter: Provided[RateLimiter],
) -> ImportOutcome:
    """Import a preview's people, and create accounts for those who have none. For teachers on the group's staff."""
    await limiter.spend(Limit.GROUP_CHANGES_BY_USER, login.user.id)
    return await service.apply(login.user.id, group_id, roster)


@routes.post("/links")
async def issue_roster_links(
    group_id: Id,
    request: LinkRequest,
    login: LoggedInByPassword,
    service: Provided[RosterSignInService],
    limiter: Provided[RateLimiter],
) -> list[SignInSlip]:
    """Make one-time links for those who have not signed in. For teachers on the group's staff."""
    await limiter.spend(Limit.GROUP_CHANGES_BY_USER, login.user.id)
    return await service.issue_links(login.user.id, group_id, request.replace)


@routes.post("/{user_id}/reset")
async def reset_roster_account(
    group_id: Id,
    user_id: Id,
    login: LoggedInByPassword,
    service: Provided[RosterSignInService],
    limiter: Provided[RateLimiter],
) -> SignInSlip:
    """Void the password and logins of an account that the roster created, and make a link. For group teachers."""
    await limiter.spend(Limit.GROUP_CHANGES_BY_USER, login.user.id)
    return await service.reset(login.user.id, group_id, user_id)
