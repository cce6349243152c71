"""The routes of the staff console, and those that make the first admin."""

from fastapi import APIRouter

from backend.features.accounts.dependencies import LoggedInByPassword
from backend.features.accounts.schemas import LinkToken, Session, SignUpSetting, SiteRole
from backend.features.accounts.service import AccountService
from backend.features.admin import invitations, service, users
from backend.features.admin.broadcasts import Delivery
from backend.features.admin.dependencies import Admin, TeacherOrAdmin
from backend.features.admin.first_admin import FirstAdminService
from backend.features.admin.schemas import (
    BanChange,
    BroadcastDraft,
    FirstAdmin,
    Invitation,
    ManagedUserPage,
    NewInvitation,
    NewUser,
    PostedNotice,
    RandomPassword,
    SiteNoticeDraft,
    SiteStatus,
    UserFilter,
    UserLink,
    UserName,
)
from backend.features.admin.status import StatusService
from backend.features.audit.schemas import StaffActionPage
from backend.features.audit.service import read_actions
from backend.infra.db.database import Database
from backend.infra.http.dependencies import Address, Id, Provided
from backend.infra.paging import Cursor

routes = APIRouter(prefix="/staff", tags=["staff"])


@routes.post("/first-admin", status_code=201)
async def create_first_admin(first: Provided[FirstAdminService], form: FirstAdmin, address: Address) -> Session:
    """Uses the link that `kob serve` printed: creates an admin's account and logs it in."""
    return await first.create(form, address)


@routes.post("/first-admin/me", status_code=204)
async def become_first_admin(
    first: Provided[FirstAdminService], login: LoggedInByPassword, form: LinkToken, address: Address
) -> None:
    """Uses the link that `kob serve` printed: makes the caller an admin."""
    await first.promote(login.user.id, form.token, address)


@routes.get("/status")
async def site_status(status: Provided[StatusService], _admin: Admin) -> SiteStatus:
    return await status.status()


@routes.get("/actions")
async def list_staff_actions(database: Provided[Database], _admin: Admin, cursor: Cursor = None) -> StaffActionPage:
    async with database.read() as connection:
        return await read_actions(connection, cursor)


@routes.get("/users")
async def find_users(
    database: Provided[Database], _admin: Admin, search: str = "", only: UserFilter | None = None, cursor: Cursor = None
) -> ManagedUserPage:
    """`search` is any part of a name."""
    return await users.find_users(database, search, only, cursor)


@routes.post("/users", status_code=201)
async def create_user(
    database: Provided[Database], accounts: Provided[AccountService], admin: Admin, form: NewUser
) -> UserLink:
    """Creates an account and its sign-in link, whatever the sign-up policy."""
    return await users.create_user(database, form, accounts.on_created, admin.id)


@routes.put("/users/{user_id}/name", status_code=204)
async def rename_user(database: Provided[Database], admin: Admin, user_id: Id, form: UserName) -> None:
    await users.rename(database, user_id, form.username, admin.id)


@routes.put("/users/{user_id}/role", status_code=204)
async def set_user_role(database: Provided[Database], admin: Admin, user_id: Id, form: SiteRole) -> None:
    await users.set_role(database, user_id, form.role, admin.id)


@routes.put("/users/{user_id}/ban", status_code=204)
async def set_user_ban(database: Provided[Database], admin: Admin, user_id: Id, form: BanChange) -> None:
    await users.set_banned(database, user_id, form.banned, admin.id, form.reason)


@routes.post("/users/{user_id}/password")
async def reset_user_password(database: Provided[Database], admin: Admin, user_id: Id) -> RandomPassword:
    """Sets a random password, and ends the user's logins and tokens."""
    password, _banned = await users.reset_password(database, user_id, admin.id)
    return RandomPassword(password=password)


@routes.post("/users/{user_id}/sign-in-link")
async def reset_user_with_link(database: Provided[Database], admin: Admin, user_id: Id) -> UserLink:
    """Voids the user's password, ends their logins and tokens, and gives the link that lets them in again."""
    return await users.reset_with_link(database, user_id, admin.id)


@routes.post("/notices", status_code=201)
async def post_site_notice(database: Provided[Database], admin: Admin, form: SiteNoticeDraft) -> PostedNotice:
    return PostedNotice(id=await service.post_notice(database, form.title, form.text, admin.id))


@routes.delete("/notices/{notice_id}", status_code=204)
async def remove_site_notice(database: Provided[Database], admin: Admin, notice_id: Id) -> None:
    await service.remove_notice(database, notice_id, admin.id)


@routes.post("/broadcasts")
async def send_broadcast(database: Provided[Database], admin: Admin, form: BroadcastDraft) -> Delivery:
    return await service.broadcast(database, form.text, admin.id)


@routes.put("/sign-up", status_code=204)
async def set_sign_up(database: Provided[Database], admin: Admin, form: SignUpSetting) -> None:
    await service.set_sign_up(database, form.policy, admin.id)


@routes.get("/invitations")
async def list_invitations(database: Provided[Database], staff: TeacherOrAdmin) -> list[Invitation]:
    """Those that have not expired, newest first: a teacher's own, or all for an admin."""
    return await invitations.list_invitations(database, staff.id)


@routes.post("/invitations", status_code=201)
async def create_invitation(database: Provided[Database], staff: TeacherOrAdmin, form: NewInvitation) -> Invitation:
    return await invitations.create_invitation(database, form, staff)


@routes.delete("/invitations/{invitation_id}", status_code=204)
async def revoke_invitation(database: Provided[Database], staff: TeacherOrAdmin, invitation_id: Id) -> None:
    await invitations.revoke_invitation(database, invitation_id, staff.id)
