"""The routes of a room's chat."""

from fastapi import APIRouter

from backend.features.accounts.dependencies import LoggedIn
from backend.features.chat.log import room_channel
from backend.features.chat.schemas import ChatLog, Saying
from backend.features.chat.service import ChatService
from backend.features.rooms.dependencies import Code
from backend.features.rooms.service import RoomService, refuse_if_kicked
from backend.infra.http.dependencies import Provided

routes = APIRouter(tags=["chat"])


@routes.get("/rooms/{code}/chat")
async def read_room_chat(rooms: Provided[RoomService], chat: Provided[ChatService], code: Code) -> ChatLog:
    """For players and spectators alike: anyone who has the code."""
    await rooms.get(code)
    return await chat.read(room_channel(code))


@routes.post("/rooms/{code}/chat", status_code=201)
async def say_in_room(
    rooms: Provided[RoomService], chat: Provided[ChatService], login: LoggedIn, code: Code, saying: Saying
) -> ChatLog:
    refuse_if_kicked(await rooms.get(code), login.user)
    return await chat.say(login.user.id, room_channel(code), saying)
