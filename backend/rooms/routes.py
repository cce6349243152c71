from collections.abc import AsyncIterator
from typing import Annotated

from fastapi import APIRouter, Depends, Path

from backend.injected import Address, Id, LoggedIn, TheSite
from backend.refusals import Reason, RefusedError
from backend.rooms.codes import read_code
from backend.rooms.logic import LISTED_GUEST_ROOMS
from backend.rooms.models import NewRoom, Readiness, Room, RoomSettings, Sitter
from backend.rooms.rematch import offer_rematch
from backend.throttle import Limit

routes = APIRouter(tags=["rooms"])


async def _code(site: TheSite, address: Address, code: str) -> AsyncIterator[str]:
    """The code is all that keeps a room private, so wrong ones are counted."""
    await site.throttle.check(Limit.WRONG_CODES_BY_ADDRESS, address)
    try:
        yield read_code(code)
    except RefusedError as refusal:
        if refusal.reason is Reason.NO_SUCH_ROOM:
            await site.throttle.count(Limit.WRONG_CODES_BY_ADDRESS, address)
        raise


Code = Annotated[str, Depends(_code)]
SeatNumber = Annotated[int, Path(ge=0, le=100)]


@routes.post("/rooms", status_code=201)
async def create_room(site: TheSite, login: LoggedIn, wish: NewRoom) -> Room:
    return await site.rooms.create(login.user, wish)


@routes.get(
    "/rooms", description=f"All that the caller hosts, and the last {LISTED_GUEST_ROOMS} others that they sit in."
)
async def my_rooms(site: TheSite, login: LoggedIn) -> list[Room]:
    return await site.rooms.of_user(login.user.id)


@routes.get("/rooms/{code}")
async def read_room(site: TheSite, code: Code) -> Room:
    return await site.rooms.get(code)


@routes.put("/rooms/{code}")
async def arrange_room(site: TheSite, login: LoggedIn, code: Code, wish: RoomSettings) -> Room:
    return await site.rooms.arrange(login.user, code, wish)


@routes.delete("/rooms/{code}", status_code=204)
async def close_room(site: TheSite, login: LoggedIn, code: Code) -> None:
    await site.rooms.close(login.user, code)


@routes.put("/rooms/{code}/seats/{seat}")
async def take_seat(site: TheSite, login: LoggedIn, code: Code, seat: SeatNumber, sitter: Sitter) -> Room:
    """A house bot gives way to anyone. Sitting down by hand again moves you."""
    return await site.rooms.sit(login.user, code, seat, sitter)


@routes.delete("/rooms/{code}/seats/{seat}")
async def vacate_seat(site: TheSite, login: LoggedIn, code: Code, seat: SeatNumber) -> Room:
    """Your own, or for the host any. A guest who loses the seat that they play by hand, or their last, is kicked."""
    return await site.rooms.vacate(login.user, code, seat)


@routes.delete("/rooms/{code}/kicked/{user_id}")
async def let_back(site: TheSite, login: LoggedIn, code: Code, user_id: Id) -> Room:
    """Lets a kicked user sit down and chat again. Only for the host."""
    return await site.rooms.let_back(login.user, code, user_id)


@routes.put("/rooms/{code}/ready")
async def get_ready(site: TheSite, login: LoggedIn, code: Code, wish: Readiness) -> Room:
    """The match comes on `/api/v1/ws`, so open that first. Each match needs everyone to get ready again.

    If someone else holds the start up, you stay ready, and the `holdup` of their seat says why.
    """
    return await site.rooms.get_ready(login.user, code, wish.ready, wish.version)


@routes.post("/matches/{match_id}/rematch")
async def rematch(site: TheSite, login: LoggedIn, match_id: Id) -> Room:
    """Gets the caller ready in a room with the same line-up, and tells the others. A rematch is unrated."""
    await site.throttle.spend(Limit.CHAT_BY_USER, login.user.id)
    code = await offer_rematch(site.database, site.feeds, login.user.id, match_id)
    return await site.rooms.get_ready(login.user, code, True)
