"""The routes for profiles, avatars and the data export."""

from collections.abc import Iterator
from typing import IO, Annotated

from fastapi import APIRouter, Query, Request, Response
from fastapi.responses import StreamingResponse
from pydantic import Field

from backend.features.accounts.dependencies import LoggedIn
from backend.features.profiles.export import Exporter
from backend.features.profiles.lookup import MAX_IDS
from backend.features.profiles.schemas import FoundAccounts, PointsAfter, Profile
from backend.features.profiles.service import HISTORY_LENGTH, ProfileService
from backend.features.ranking.schemas import Standing
from backend.features.ranking.service import LadderService
from backend.infra.db.schema import MAX_ID
from backend.infra.http.dependencies import FILE_BODY, GameParam, Id, Provided, responds_with
from backend.infra.identity import User
from backend.infra.rate_limits import Limit, RateLimiter

routes = APIRouter(tags=["profiles"])


@routes.get("/users")
async def look_up_users(
    profiles: Provided[ProfileService],
    ids: Annotated[list[Annotated[int, Field(ge=1, le=MAX_ID)]], Query(alias="id", max_length=MAX_IDS)],
) -> FoundAccounts:
    """The current name of each user, and which of them have deleted their accounts."""
    return await profiles.look_up(ids)


@routes.get("/users/{user_id}")
async def read_profile(profiles: Provided[ProfileService], user_id: Id) -> Profile:
    return await profiles.profile(user_id)


@routes.get("/users/{user_id}/standing")
async def read_standing(ladder: Provided[LadderService], game: GameParam, user_id: Id) -> Standing | None:
    """Null in a ranking by score or trophies, until the user has a result."""
    return await ladder.standing_if_any(game.name, user_id)


@routes.get("/users/{user_id}/points", description=f"After each of the last {HISTORY_LENGTH} rated matches, in order.")
async def read_points(profiles: Provided[ProfileService], game: GameParam, user_id: Id) -> list[PointsAfter]:
    return await profiles.history(user_id, game.name)


@routes.get("/users/{user_id}/avatar.png", **responds_with("image/png"))
async def read_avatar(profiles: Provided[ProfileService], user_id: Id) -> Response:
    png = await profiles.avatar(user_id)
    return Response(png, media_type="image/png", headers={"Cache-Control": "public, max-age=86400"})


@routes.put("/me/avatar", openapi_extra=FILE_BODY)
async def upload_avatar(
    rate_limiter: Provided[RateLimiter], profiles: Provided[ProfileService], login: LoggedIn, request: Request
) -> User:
    """Takes a PNG, JPEG, HEIC, AVIF, WebP, GIF or BMP of up to 20 MB. Only the pixels of its middle square are kept."""
    await rate_limiter.spend(Limit.AVATARS_BY_USER, login.user.id)
    return await profiles.set_avatar(login.user.id, request.stream())


@routes.delete("/me/avatar")
async def remove_avatar(profiles: Provided[ProfileService], login: LoggedIn) -> User:
    """Goes back to the generated avatar."""
    return await profiles.set_avatar(login.user.id, None)


@routes.get("/me/export", **responds_with("application/zip"))
async def export_data(rate_limiter: Provided[RateLimiter], exporter: Provided[Exporter], login: LoggedIn) -> Response:
    """The account, every kept version of its bots with their files, its matches and its bots' logs."""
    await rate_limiter.spend(Limit.EXPORTS_BY_USER, login.user.id)
    headers = {"Content-Disposition": 'attachment; filename="king-of-bots.zip"'}
    return StreamingResponse(_chunks(await exporter.export(login.user.id)), 200, headers, "application/zip")


def _chunks(file: IO[bytes]) -> Iterator[bytes]:
    with file:
        while chunk := file.read(1 << 16):
            yield chunk
