from fastapi import APIRouter

from backend.accounts.models import Confirmation, Credentials, NameChange, PasswordChange, Registration, Session, User
from backend.injected import Address, LoggedIn, TheSite

routes = APIRouter(tags=["accounts"])


@routes.post("/auth/register", status_code=201)
async def register(site: TheSite, form: Registration, address: Address) -> Session:
    """Creates an account and logs it in."""
    return await site.accounts.register(form, address)


@routes.post("/auth/login")
async def log_in(site: TheSite, form: Credentials, address: Address) -> Session:
    return await site.accounts.log_in(form, address)


@routes.post("/auth/refresh")
async def refresh(site: TheSite, login: LoggedIn) -> Session:
    """Gives a token for the same login, with a full lifetime."""
    return await site.accounts.refresh(login)


@routes.post("/auth/logout", status_code=204)
async def log_out(site: TheSite, login: LoggedIn) -> None:
    await site.accounts.log_out(login)


@routes.post("/auth/password", status_code=204)
async def change_password(site: TheSite, login: LoggedIn, form: PasswordChange, address: Address) -> None:
    """Ends every other login."""
    await site.accounts.change_password(login, form, address)


@routes.get("/me")
async def me(login: LoggedIn) -> User:
    return login.user


@routes.post("/me/name")
async def rename(site: TheSite, login: LoggedIn, form: NameChange, address: Address) -> User:
    """Changes the name that is shown and used to log in, in past matches too. Logins stay valid."""
    return await site.accounts.rename(login, form, address)


@routes.post("/me/delete", status_code=204)
async def delete_account(site: TheSite, login: LoggedIn, form: Confirmation, address: Address) -> None:
    """Removes the account, its bots and its points for good. Its matches stay, without its name."""
    await site.accounts.delete(login, form.password, address)
