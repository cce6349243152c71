"""The HTTP routes of the classic protocol."""

import asyncio
from collections.abc import Callable, Coroutine
from typing import Any, TypeVar

from fastapi import APIRouter, Request, Response
from fastapi.responses import JSONResponse
from fastapi.routing import APIRoute
from pydantic import BaseModel, Field, ValidationError
from starlette.exceptions import HTTPException

from backend.classic.schemas import GAME, bot_item, origin_of, record_item
from backend.features.accounts.dependencies import LoggedIn
from backend.features.accounts.schemas import Credentials, Registration
from backend.features.accounts.service import AccountService
from backend.features.bots.schemas import BotDraft
from backend.features.bots.service import BotService
from backend.features.matches.service import MatchService
from backend.features.ranking.service import LadderService
from backend.features.redaction.service import RedactionService
from backend.infra.db.errors import DATABASE_ERRORS
from backend.infra.db.schema import MAX_ID
from backend.infra.errors import RefusedError
from backend.infra.http.dependencies import Address, Provided
from backend.infra.http.error_handlers import refusal_from_database, refusal_from_framework
from backend.infra.scheduling.caller import caller_of
from backend.infra.validation import field_refusal, refusal_of
from games.interface import Json

Form = TypeVar("Form", bound=BaseModel)
_PAGE_SIZE, _WHOLE_LIST_SIZE = 10, 1000


class _ClassicRoute(APIRoute):
    """A route that answers any refusal but 401 with a 200 and the reason in Chinese."""

    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        handle = super().get_route_handler()

        async def handle_refusals(request: Request) -> Response:
            try:
                return await handle(request)
            except (RefusedError, HTTPException) as error:
                refusal = error if isinstance(error, RefusedError) else refusal_from_framework(error)
            except DATABASE_ERRORS as error:
                refusal = refusal_from_database(error)
            return JSONResponse({"error_message": refusal.problem.message_zh}, 401 if refusal.status == 401 else 200)

        return handle_refusals


routes = APIRouter(prefix="/api", route_class=_ClassicRoute)


async def _read_parameters(request: Request, form: type[Form]) -> Form:
    """Read a request's parameters, which come as a form or in the query string, even on POST."""
    async with request.form(max_files=0) as posted:
        try:
            return form.model_validate({**request.query_params, **posted})
        except ValidationError as error:
            raise refusal_of(error.errors()) from None


class _Registration(Registration):
    password_again: str = Field(alias="confirmedPassword")


class _Text(BaseModel):
    text: str


class _BotId(BaseModel):
    bot_id: int = Field(ge=0, le=MAX_ID)


class _BotFields(BaseModel):
    title: str = ""
    description: str = ""
    content: str = ""

    def draft(self, language: str) -> BotDraft:
        return BotDraft(title=self.title, description=self.description, language=language, source=self.content)


class _BotChange(_BotId, _BotFields):
    pass


class _Page(BaseModel):
    page: int = Field(1, ge=-1, le=MAX_ID)

    def size_and_skip(self) -> tuple[int, int]:
        if self.page == 0:
            raise field_refusal("page", "must be at least 1", "不能小于 1")
        return (_WHOLE_LIST_SIZE, 0) if self.page == -1 else (_PAGE_SIZE, min((self.page - 1) * _PAGE_SIZE, MAX_ID))


@routes.post("/user/account/register/")
async def register(accounts: Provided[AccountService], request: Request, address: Address) -> Json:
    await accounts.register(await _read_parameters(request, _Registration), address)
    return {"error_message": "注册成功"}


@routes.post("/user/account/token/")
async def log_in(accounts: Provided[AccountService], request: Request, address: Address) -> Json:
    session = await accounts.log_in(await _read_parameters(request, Credentials), address)
    return {"error_message": "success", "token": session.token}


@routes.get("/user/account/info/")
async def info(ladder: Provided[LadderService], login: LoggedIn, request: Request) -> Json:
    user = login.user
    return {
        "error_message": "success",
        "id": str(user.id),
        "username": user.username,
        "rating": str((await ladder.standing(GAME, user.id)).points),
        "photo": origin_of(request) + user.avatar,
    }


@routes.get("/user/account/sensitiveWord/")
async def redact(redaction: Provided[RedactionService], login: LoggedIn, request: Request) -> Json:
    return {
        "msg": (await redaction.redact(caller_of(request, login), (await _read_parameters(request, _Text)).text)).text
    }


# These clients cannot show that a stored bot is broken, so code that does not compile is refused.
@routes.post("/user/bot/add/")
async def add_bot(bots: Provided[BotService], login: LoggedIn, request: Request) -> Json:
    fields = await _read_parameters(request, _BotFields)
    await bots.create(login.user.id, GAME, fields.draft("java"), must_compile=True, caller=caller_of(request, login))
    return {"error_message": "success"}


@routes.post("/user/bot/update/")
async def update_bot(bots: Provided[BotService], login: LoggedIn, request: Request) -> Json:
    change = await _read_parameters(request, _BotChange)
    bot = await bots.get(login.user.id, change.bot_id)
    await bots.save(
        login.user.id, bot.id, change.draft(bot.language), must_compile=True, caller=caller_of(request, login)
    )
    return {"error_message": "更新成功"}


@routes.post("/user/bot/remove/")
async def remove_bot(bots: Provided[BotService], login: LoggedIn, request: Request) -> Json:
    await bots.remove(login.user.id, (await _read_parameters(request, _BotId)).bot_id)
    return {"error_message": "删除成功"}


@routes.get("/user/bot/getlist/")
async def list_bots(bots: Provided[BotService], login: LoggedIn) -> list[Json]:
    owner = login.user.id
    return [bot_item(bot, owner) for bot in await bots.with_sources(owner) if bot.game == GAME]


@routes.get("/ranklist/getlist/")
async def ladder(ladder: Provided[LadderService], login: LoggedIn, request: Request) -> Json:
    size, skip = (await _read_parameters(request, _Page)).size_and_skip()
    page, origin = await ladder.page(GAME, size, skip=skip), origin_of(request)
    users = [
        {
            "id": standing.user.id,
            "username": standing.user.username,
            "rating": standing.points,
            "photo": origin + standing.user.avatar,
            "password": f"No.{position}",  # The app shows this field as the rank.
        }
        for position, standing in enumerate(page.items, skip + 1)
    ]
    return {"users_count": page.total, "users": users}


@routes.get("/record/getlist/")
async def records(matches: Provided[MatchService], login: LoggedIn, request: Request) -> Json:
    size, skip = (await _read_parameters(request, _Page)).size_and_skip()
    listed = (await matches.page(GAME, size, skip=skip)).items
    stored, origin = await matches.with_records(listed), origin_of(request)
    # Drawing a thousand maps takes long enough to hold up live matches.
    items = await asyncio.to_thread(lambda: [record_item(*pair, origin) for pair in stored])
    return {"record_count": await matches.count(GAME), "records": items}
