"""The routes for registering, logging in, and changing or deleting an account."""

from fastapi import APIRouter

from backend.features.accounts.dependencies import LoggedIn
from backend.features.accounts.schemas import (
    Confirmation,
    Credentials,
    NameChange,
    PasswordChange,
    Registration,
    Session,
)
from backend.features.accounts.service import AccountService
from backend.infra.http.dependencies import Address, Provided
from backend.infra.identity import User

routes = APIRouter(tags=["accounts"])


@routes.post("/auth/register", status_code=201)
async def register(accounts: Provided[AccountService], form: Registration, address: Address) -> Session:
    """Creates an account and logs it in."""
    return await accounts.register(form, address)


@routes.post("/auth/login")
async def log_in(accounts: Provided[AccountService], form: Credentials, address: Address) -> Session:
    return await accounts.log_in(form, address)


@routes.post("/auth/refresh")
async def refresh(accounts: Provided[AccountService], login: LoggedIn) -> Session:
    """Gives a token for the same login, with a full lifetime."""
    return await accounts.refresh(login)


@routes.post("/auth/logout", status_code=204)
async def log_out(accounts: Provided[AccountService], login: LoggedIn) -> None:
    await accounts.log_out(login)


@routes.post("/auth/password", status_code=204)
async def change_password(
    accounts: Provided[AccountService], login: LoggedIn, form: PasswordChange, address: Address
) -> None:
    """Ends every other login."""
    await accounts.change_password(login, form, address)


@routes.get("/me")
async def me(login: LoggedIn) -> User:
    return login.user


@routes.post("/me/name")
async def rename(accounts: Provided[AccountService], login: LoggedIn, form: NameChange, address: Address) -> User:
    """Changes the name that is shown and used to log in, in past matches too. Logins stay valid."""
    return await accounts.rename(login, form, address)


@routes.post("/me/delete", status_code=204)
async def delete_account(
    accounts: Provided[AccountService], login: LoggedIn, form: Confirmation, address: Address
) -> None:
    """Removes the account, its bots and its points for good. Its matches stay, without its name."""
    await accounts.delete(login, form.password, address)
