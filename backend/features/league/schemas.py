"""League entries and duels as the API shows them."""

from datetime import datetime
from typing import Literal

from pydantic import BaseModel, Field

from backend.infra.db.schema import MAX_ID
from backend.infra.identity import User
from backend.infra.scheduling.usage import PlaceInLine
from backend.live.schemas import MatchSummary
from botrunner.models import Fault
from games.chance import MAX_SEED
from games.series import Elo, Score

MAX_DUEL_GAMES = 1000


class Entry(BaseModel):
    id: int
    game: str
    rank: int = Field(description="By rating minus uncertainty.")
    user: User | None = Field(description="None for a house bot.")
    house: str | None
    bot_id: int | None
    version: int | None
    title: str | None = Field(description="Masked by the redaction service; none until that has answered.")
    description: str | None
    language: str | None
    rating: int
    uncertainty: int = Field(description="Two standard deviations.")
    games: int
    placing: bool = Field(description="This version is new, and plays ahead of the others.")
    benched: Fault | None = Field(description="It failed in game after game, and rests until saved or entered anew.")


class LeaguePage(BaseModel):
    items: list[Entry]
    next: str | None


class NewDuel(BaseModel):
    opponent: int = Field(ge=1, le=MAX_ID, description="A league entry.")
    games: int = Field(100, ge=1, le=MAX_DUEL_GAMES)
    seed: int = Field(0, ge=0, le=MAX_SEED, description="The same maps as `kob duel` with this seed.")
    sprt: bool = Field(False, description="Stop once the answer is known.")


class Duel(BaseModel):
    id: int
    version: int
    opponent: Entry | None = Field(description="None once it has left the league.")
    opponent_version: int | None
    seed: int
    games: int = Field(description="As asked for; `score.points` has one item for each game played.")
    sprt: bool
    status: Literal["running", "finished", "stopped"]
    score: Score
    elo: Elo
    verdict: Literal["stronger", "not_stronger"] | None = Field(description="Of the SPRT, if one was asked for.")
    waiting: PlaceInLine | None = Field(description="Its place in line, while it runs but no runner has room for it.")
    losses: list[MatchSummary] = Field(description="A few of the first, which have replays.")
    created_at: datetime
