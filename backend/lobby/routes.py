from fastapi import APIRouter
from pydantic import BaseModel, Field

from games.catalog import GAMES

routes = APIRouter(tags=["lobby"])


class GameInfo(BaseModel):
    name: str
    seats: int
    house_bots: list[str] = Field(description="Weakest first.")


@routes.get("/games")
async def games() -> list[GameInfo]:
    return [GameInfo(name=game.name, seats=game.seats, house_bots=list(game.house_bots)) for game in GAMES.values()]
