"""The routes for rooms, their seats and rematches."""

from typing import Annotated

from fastapi import APIRouter, Path

from backend.features.accounts.dependencies import LoggedIn
from backend.features.rooms.dependencies import Code
from backend.features.rooms.schemas import Holdup, NewRoom, Readiness, Rematch, Room, RoomMatch, RoomSettings, Sitter
from backend.features.rooms.service import LISTED_GUEST_ROOMS, RoomService
from backend.infra.http.dependencies import Id, Provided

routes = APIRouter(tags=["rooms"])


SeatNumber = Annotated[int, Path(ge=0, le=100)]


@routes.post("/rooms", status_code=201)
async def create_room(rooms: Provided[RoomService], login: LoggedIn, body: NewRoom) -> Room:
    return await rooms.create(login.user, body)


@routes.get(
    "/rooms", description=f"All that the caller hosts, and the last {LISTED_GUEST_ROOMS} others that they sit in."
)
async def my_rooms(rooms: Provided[RoomService], login: LoggedIn) -> list[Room]:
    return await rooms.of_user(login.user.id)


@routes.get("/rooms/{code}")
async def read_room(rooms: Provided[RoomService], code: Code) -> Room:
    return await rooms.get(code)


@routes.get("/rooms/{code}/my-match")
async def my_match_in_room(rooms: Provided[RoomService], login: LoggedIn, code: Code) -> RoomMatch | None:
    """The caller's latest match in this room, also after the room has been closed."""
    return await rooms.own_match(login.user, code)


@routes.put("/rooms/{code}")
async def arrange_room(rooms: Provided[RoomService], login: LoggedIn, code: Code, body: RoomSettings) -> Room:
    return await rooms.arrange(login.user, code, body)


@routes.delete("/rooms/{code}", status_code=204)
async def close_room(rooms: Provided[RoomService], login: LoggedIn, code: Code) -> None:
    await rooms.close(login.user, code)


@routes.put("/rooms/{code}/seats/{seat}")
async def take_seat(rooms: Provided[RoomService], login: LoggedIn, code: Code, seat: SeatNumber, body: Sitter) -> Room:
    """A house bot gives way to anyone. Sitting down by hand again moves you."""
    return await rooms.sit(login.user, code, seat, body)


@routes.delete("/rooms/{code}/seats/{seat}")
async def vacate_seat(rooms: Provided[RoomService], login: LoggedIn, code: Code, seat: SeatNumber) -> Room:
    """Your own, or for the host any. A guest who loses the seat that they play by hand, or their last, is kicked."""
    return await rooms.vacate(login.user, code, seat)


@routes.delete("/rooms/{code}/kicked/{user_id}")
async def let_back(rooms: Provided[RoomService], login: LoggedIn, code: Code, user_id: Id) -> Room:
    """Lets a kicked user sit down and chat again. Only for the host."""
    return await rooms.let_back(login.user, code, user_id)


@routes.put("/rooms/{code}/ready")
async def get_ready(rooms: Provided[RoomService], login: LoggedIn, code: Code, body: Readiness) -> Room:
    """The match comes on `/api/v1/ws`, so open that first. Each match needs everyone to get ready again.

    If someone else holds the start up, you stay ready, and the `holdup` of their seat says why.
    """
    return await rooms.get_ready(login.user, code, body.ready, body.version)


@routes.post("/matches/{match_id}/rematch")
async def rematch(rooms: Provided[RoomService], login: LoggedIn, match_id: Id) -> Room:
    """Gets the caller ready in a room with the same line-up, and tells the others. A rematch is unrated.

    The offer ends a few seconds after the caller's `/api/v1/ws` has closed, so keep that open.
    """
    return await rooms.rematch(login.user, match_id)


@routes.get("/matches/{match_id}/rematch")
async def read_rematch(rooms: Provided[RoomService], login: LoggedIn, match_id: Id) -> Rematch:
    """Only for the match's players. Follow the channels of the match and of the room to learn of changes."""
    return await rooms.read_rematch(login.user, match_id)


@routes.delete("/matches/{match_id}/rematch", status_code=204)
async def withdraw_rematch(rooms: Provided[RoomService], login: LoggedIn, match_id: Id) -> None:
    """Ends the caller's offer, if they have one."""
    await rooms.end_offer(login.user, match_id, Holdup.WITHDRAWN)


@routes.post("/matches/{match_id}/rematch/decline", status_code=204)
async def decline_rematch(rooms: Provided[RoomService], login: LoggedIn, match_id: Id) -> None:
    """Ends everyone's offer, if another player has one."""
    await rooms.end_offer(login.user, match_id, Holdup.DECLINED)
