"""The routes of groups, their members and their notices."""

from fastapi import APIRouter, Depends

from backend.features.accounts.dependencies import LoggedIn, LoggedInByPassword, MaybeLoggedIn
from backend.features.audit.schemas import StaffActionPage
from backend.features.groups.joining import JoiningService
from backend.features.groups.members import MemberService
from backend.features.groups.notices import GroupNoticeService
from backend.features.groups.schemas import (
    Group,
    GroupChange,
    GroupInvitation,
    GroupNotice,
    GroupNoticeText,
    JoinCode,
    JoinRequest,
    Member,
    MemberDetails,
    MemberRole,
    NewGroup,
    OwnDetails,
)
from backend.features.groups.service import GroupService
from backend.features.league.schemas import LeaguePage
from backend.infra.http.dependencies import Address, GameParam, Id, Provided
from backend.infra.identity import User
from backend.infra.paging import Cursor, PageSize
from backend.infra.rate_limits import Limit, RateLimiter

routes = APIRouter(tags=["groups"])


async def _count_change(rate_limiter: Provided[RateLimiter], login: LoggedIn) -> None:
    await rate_limiter.spend(Limit.GROUP_CHANGES_BY_USER, login.user.id)


_LIMITED = [Depends(_count_change)]


@routes.post("/groups", status_code=201, dependencies=_LIMITED)
async def create_group(groups: Provided[GroupService], login: LoggedIn, body: NewGroup) -> Group:
    """The caller becomes its staff."""
    return await groups.create(login.user.id, body.name)


@routes.get("/groups")
async def my_groups(groups: Provided[GroupService], login: LoggedIn) -> list[Group]:
    """Newest first. A site admin also gets the groups that have no staff."""
    return await groups.of_user(login.user.id)


@routes.post("/groups/join/preview")
async def preview_joining(
    joining: Provided[JoiningService], login: MaybeLoggedIn, address: Address, body: JoinCode
) -> GroupInvitation:
    """Names the group that a code would let the caller into, and changes nothing."""
    return await joining.preview(login.user.id if login else None, body.code, address)


@routes.post("/groups/join", dependencies=_LIMITED)
async def join_group(joining: Provided[JoiningService], login: LoggedIn, address: Address, body: JoinRequest) -> Group:
    """Joining again changes nothing."""
    return await joining.join(login.user.id, body, address)


@routes.get("/groups/{group_id}")
async def read_group(groups: Provided[GroupService], login: LoggedIn, group_id: Id) -> Group:
    return await groups.get(login.user.id, group_id)


@routes.patch("/groups/{group_id}", dependencies=_LIMITED)
async def change_group(groups: Provided[GroupService], login: LoggedIn, group_id: Id, body: GroupChange) -> Group:
    """For staff."""
    return await groups.change(login.user.id, group_id, body)


@routes.delete("/groups/{group_id}", status_code=204, dependencies=_LIMITED)
async def delete_group(groups: Provided[GroupService], login: LoggedIn, group_id: Id) -> None:
    """For staff. Its notices, tournaments and members' details go with it; accounts and bots stay."""
    await groups.delete(login.user.id, group_id)


@routes.post("/groups/{group_id}/code", dependencies=_LIMITED)
async def replace_join_code(groups: Provided[GroupService], login: LoggedIn, group_id: Id) -> Group:
    """For staff. The old code and its link stop working."""
    return await groups.replace_code(login.user.id, group_id)


@routes.get("/groups/{group_id}/league")
async def group_league_table(
    groups: Provided[GroupService],
    login: LoggedIn,
    group_id: Id,
    game: GameParam,
    cursor: Cursor = None,
    limit: PageSize = 20,
) -> LeaguePage:
    """The members' bots and the house bots, with their ratings in the site's league, ranked among themselves."""
    return await groups.league_table(login.user.id, group_id, game.name, limit, cursor)


@routes.get("/groups/{group_id}/actions")
async def group_actions(
    groups: Provided[GroupService], login: LoggedIn, group_id: Id, cursor: Cursor = None
) -> StaffActionPage:
    """For staff: what they did in the group and its tournaments, newest first."""
    return await groups.actions(login.user.id, group_id, cursor)


@routes.post("/groups/{group_id}/details", dependencies=_LIMITED)
async def give_own_details(joining: Provided[JoiningService], login: LoggedIn, group_id: Id, body: OwnDetails) -> Group:
    """Fills in the caller's name and student ID where the group has none."""
    return await joining.give_details(login.user.id, group_id, body)


@routes.get("/groups/{group_id}/members")
async def list_members(members: Provided[MemberService], login: LoggedIn, group_id: Id) -> list[Member]:
    """All of them, staff first."""
    return await members.of_group(login.user.id, group_id)


@routes.patch("/groups/{group_id}/members/{user_id}", dependencies=_LIMITED)
async def edit_member(
    members: Provided[MemberService], login: LoggedIn, group_id: Id, user_id: Id, body: MemberDetails
) -> Member:
    """For staff. A field that is left out stays, and an empty one is cleared."""
    return await members.edit(login.user.id, group_id, user_id, body)


@routes.put("/groups/{group_id}/members/{user_id}/role", status_code=204, dependencies=_LIMITED)
async def set_member_role(
    members: Provided[MemberService], login: LoggedInByPassword, group_id: Id, user_id: Id, body: MemberRole
) -> None:
    """For staff, and not with a personal token. The last of the staff cannot step down."""
    await members.set_role(login.user.id, group_id, user_id, body.role)


@routes.delete("/groups/{group_id}/members/{user_id}", status_code=204, dependencies=_LIMITED)
async def remove_member(members: Provided[MemberService], login: LoggedIn, group_id: Id, user_id: Id) -> None:
    """With the caller's own id, leaves the group. Staff can remove others, who cannot join again until let back."""
    await members.remove(login.user.id, group_id, user_id)


@routes.get("/groups/{group_id}/removed")
async def list_removed_members(members: Provided[MemberService], login: LoggedIn, group_id: Id) -> list[User]:
    """For staff."""
    return await members.removed(login.user.id, group_id)


@routes.delete("/groups/{group_id}/removed/{user_id}", status_code=204, dependencies=_LIMITED)
async def let_member_back(members: Provided[MemberService], login: LoggedIn, group_id: Id, user_id: Id) -> None:
    """For staff. The user can join by the code again."""
    await members.let_back(login.user.id, group_id, user_id)


@routes.get("/groups/{group_id}/notices")
async def list_group_notices(notices: Provided[GroupNoticeService], login: LoggedIn, group_id: Id) -> list[GroupNotice]:
    """Newest first."""
    return await notices.of_group(login.user.id, group_id)


@routes.post("/groups/{group_id}/notices", status_code=201, dependencies=_LIMITED)
async def post_group_notice(
    notices: Provided[GroupNoticeService], login: LoggedIn, group_id: Id, body: GroupNoticeText
) -> GroupNotice:
    """For staff."""
    return await notices.post(login.user.id, group_id, body.text)


@routes.put("/groups/{group_id}/notices/{notice_id}", dependencies=_LIMITED)
async def edit_group_notice(
    notices: Provided[GroupNoticeService], login: LoggedIn, group_id: Id, notice_id: Id, body: GroupNoticeText
) -> GroupNotice:
    """For staff."""
    return await notices.edit(login.user.id, group_id, notice_id, body.text)


@routes.delete("/groups/{group_id}/notices/{notice_id}", status_code=204, dependencies=_LIMITED)
async def delete_group_notice(
    notices: Provided[GroupNoticeService], login: LoggedIn, group_id: Id, notice_id: Id
) -> None:
    """For staff."""
    await notices.delete(login.user.id, group_id, notice_id)
