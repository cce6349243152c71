"""The routes for registering, logging in, personal tokens, and changing or deleting an account."""

from fastapi import APIRouter

from backend.features.accounts.dependencies import LoggedIn, LoggedInByPassword
from backend.features.accounts.schemas import (
    Confirmation,
    CreatedToken,
    Credentials,
    InvitationCode,
    LinkOwner,
    LinkSignIn,
    LinkToken,
    NameChange,
    NewToken,
    PasswordChange,
    PersonalToken,
    Registration,
    Session,
    SignUpCheck,
    SiteRole,
)
from backend.features.accounts.service import AccountService
from backend.features.accounts.sign_in import SignInService
from backend.infra.http.dependencies import Address, Id, Provided
from backend.infra.identity import User

routes = APIRouter(tags=["accounts"])


@routes.post("/auth/register", status_code=201)
async def register(accounts: Provided[AccountService], form: Registration, address: Address) -> Session:
    """Creates an account and logs it in."""
    return await accounts.register(form, address)


@routes.post("/auth/register/check")
async def check_sign_up(accounts: Provided[AccountService], form: InvitationCode, address: Address) -> SignUpCheck:
    """Says whether sign-up is open to the caller. It does not use up the invitation."""
    return await accounts.check_sign_up(form.invitation, address)


@routes.post("/auth/link/check")
async def check_sign_in_link(links: Provided[SignInService], form: LinkToken, address: Address) -> LinkOwner:
    """Says whose a one-time link is, without using it up."""
    return await links.owner(form.token, address)


@routes.post("/auth/link")
async def sign_in_with_link(links: Provided[SignInService], form: LinkSignIn, address: Address) -> Session:
    """Uses up a one-time link: sets the user's password, ends their other logins, and logs them in."""
    return await links.sign_in(form, address)


@routes.post("/auth/login")
async def log_in(accounts: Provided[AccountService], form: Credentials, address: Address) -> Session:
    return await accounts.log_in(form, address)


@routes.post("/auth/refresh")
async def refresh(accounts: Provided[AccountService], login: LoggedInByPassword) -> Session:
    """Gives a token for the same login, with a full lifetime."""
    return await accounts.refresh(login)


@routes.post("/auth/logout", status_code=204)
async def log_out(accounts: Provided[AccountService], login: LoggedIn) -> None:
    """Ends the login. Called with a personal token, it revokes that token."""
    await accounts.log_out(login)


@routes.post("/auth/password", status_code=204)
async def change_password(
    accounts: Provided[AccountService], login: LoggedInByPassword, form: PasswordChange, address: Address
) -> None:
    """Ends every other login, and revokes every personal token."""
    await accounts.change_password(login, form, address)


@routes.get("/me")
async def me(login: LoggedIn) -> User:
    return login.user


@routes.get("/me/role")
async def my_role(accounts: Provided[AccountService], login: LoggedIn) -> SiteRole:
    return SiteRole(role=await accounts.role(login.user.id))


@routes.post("/me/name")
async def rename(
    accounts: Provided[AccountService], login: LoggedInByPassword, form: NameChange, address: Address
) -> User:
    """Changes the name that is shown and used to log in, in past matches too. Logins stay valid."""
    return await accounts.rename(login, form, address)


@routes.post("/me/delete", status_code=204)
async def delete_account(
    accounts: Provided[AccountService], login: LoggedInByPassword, form: Confirmation, address: Address
) -> None:
    """Removes the account, its bots and its points for good. Its matches stay, without its name."""
    await accounts.delete(login, form.password, address)


@routes.post("/me/tokens", status_code=201)
async def create_token(accounts: Provided[AccountService], login: LoggedInByPassword, form: NewToken) -> CreatedToken:
    """Makes a bearer token for scripts. It cannot change the name or password, delete the account or manage tokens."""
    return await accounts.create_token(login, form.name)


@routes.get("/me/tokens")
async def list_tokens(accounts: Provided[AccountService], login: LoggedInByPassword) -> list[PersonalToken]:
    """Newest first."""
    return await accounts.list_tokens(login.user.id)


@routes.delete("/me/tokens/{token_id}", status_code=204)
async def revoke_token(accounts: Provided[AccountService], login: LoggedInByPassword, token_id: Id) -> None:
    """The token stops working, and its socket is closed."""
    await accounts.revoke_token(login.user.id, token_id)
