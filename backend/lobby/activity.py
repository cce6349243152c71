"""GET /me/activity: the match or the queue that a user is in, on any device."""

from fastapi import APIRouter
from pydantic import BaseModel, Field
from sqlalchemy import select

from backend.injected import LoggedIn, TheSite
from backend.lobby.tables import tickets
from backend.play.tables import taken_seats
from backend.records.archive import summaries

routes = APIRouter(tags=["lobby"])


class CurrentMatch(BaseModel):
    id: int
    rated: bool


class UserActivity(BaseModel):
    match: CurrentMatch | None
    queued: str | None = Field(description="The game whose queue the user is in.")


@routes.get("/me/activity")
async def read_activity(site: TheSite, login: LoggedIn) -> UserActivity:
    """The match in which the user has a seat, and the queue that they are in, on any device."""
    seat = select(taken_seats.c.match_id).where(taken_seats.c.user_id == login.user.id).scalar_subquery()
    ticket = select(tickets.c.game).where(tickets.c.user_id == login.user.id).scalar_subquery()
    async with site.database.read() as connection:
        # One statement, so that a user who is being seated is found in one place or the other.
        match_id, queued = (await connection.execute(select(seat, ticket))).one()
        found = await summaries(connection, [match_id]) if match_id else []
    return UserActivity(match=CurrentMatch(id=found[0].id, rated=found[0].rated) if found else None, queued=queued)
