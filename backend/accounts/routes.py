from fastapi import APIRouter, Response

from backend.accounts.avatars import draw_avatar
from backend.accounts.models import Credentials, PasswordChange, Registration, Session, User
from backend.injected import Address, Id, LoggedIn, TheSite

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


@routes.get("/users/{user_id}/avatar.png", response_class=Response, responses={200: {"content": {"image/png": {}}}})
def avatar(user_id: Id) -> Response:
    return Response(draw_avatar(user_id), media_type="image/png", headers={"Cache-Control": "public, max-age=86400"})
