"""A match and its players as the API shows them, over REST and on the sockets."""

from datetime import datetime
from typing import Literal

from pydantic import BaseModel, Field

from backend.infra.identity import User
from backend.live.origins import MatchOrigin
from botrunner.models import Fault
from games.interface import Result

Status = Literal["running", "finished", "void", "stopped"]
UnratedReason = Literal["pair_limit"]


def is_rated(origin: MatchOrigin, unrated_reason: UnratedReason | None) -> bool:
    return origin.policy.rated and unrated_reason is None


class SeatedBot(BaseModel):
    id: int | None = Field(None, description="None for the opponent in a stored duel game, and for a deleted account.")
    title: str | None = Field(description="Masked by the redaction service; none if that was down.")
    version: int


class Player(BaseModel):
    user: User | None = Field(description="None for a house bot or a deleted account.")
    house: str | None = Field(description="The name of the house bot in this seat.")
    bot: SeatedBot | None = Field(description="The user's bot, unless they play by hand or remotely.")
    remote: bool = Field(False, description="Whether a bot on the user's own machine plays the seat.")
    points: int | None = Field(description="On the ladder, before the match.")
    points_change: int | None = Field(None, description="None unless the match has ended and changed the ladder.")
    fault: Fault | None = Field(None, description="Why the bot gave no move; the rules see that as a timeout.")


class MatchSummary(BaseModel):
    id: int
    game: str
    status: Status = Field(description="A void match was ended by a failure of ours; a stopped one by its only user.")
    origin: MatchOrigin
    rated: bool = Field(description="Whether it came from the public queue, and has no `unrated_reason`.")
    unrated_reason: UnratedReason | None = Field(
        None, description="Why a match from the queue is not rated: its players had reached their daily limit together."
    )
    listed: bool = Field(description="False for one too short to count, a test run, and a game of a series.")
    started_at: datetime
    ended_at: datetime | None
    players: list[Player]
    result: Result | None
