"""The requests and replies of the tournament routes."""

from datetime import datetime
from typing import Annotated, Literal

from pydantic import AwareDatetime, BaseModel, Field

from backend.features.tournaments import limits
from backend.infra.db.schema import MAX_ID
from backend.infra.identity import User
from botrunner.models import Fault
from tournament.model import Format
from tournament.standings import TieBreak

Status = Literal["open", "running", "finished"]
RowId = Annotated[int, Field(ge=1, le=MAX_ID)]
Games = Annotated[int, Field(ge=1, le=limits.MAX_GAMES_PER_PAIRING, description="For each pairing.")]
Rounds = Annotated[int, Field(ge=1, le=limits.MAX_ROUNDS)]
MoveTime = Annotated[int, Field(ge=limits.MIN_MOVE_MS, le=limits.MAX_MOVE_MS)]
Top = Annotated[int, Field(ge=2, le=limits.MAX_ENTRANTS)]


class BaselineChoice(BaseModel):
    """Exactly one of the three."""

    house: str | None = None
    bot_id: RowId | None = Field(None, description="A bot of the caller's, which is frozen as it is now.")
    id: RowId | None = Field(None, description="A baseline that the tournament has already, to keep it.")


BaselineChoices = Annotated[list[BaselineChoice], Field(max_length=limits.MAX_BASELINES)]


class TournamentChanges(BaseModel):
    """What is left out stays as it is. Once play has begun, only the title, description and hiding can change."""

    title: str | None = None
    description: str | None = None
    format: Format | None = None
    games: Games | None = None
    deadline: AwareDatetime | None = None
    rounds: Rounds | None = Field(None, description="For Swiss. Null chooses by the number of entrants.")
    move_ms: MoveTime | None = Field(None, description="The CPU time for a move. Null is the game's own.")
    languages: list[str] | None = Field(None, max_length=20, description="Null allows all.")
    baselines: BaselineChoices | None = None
    starter_bot_id: RowId | None = Field(None, description="A bot of the caller's, to freeze. Null is no starter.")
    top: Top | None = Field(None, description="With `seeded_from`: how many of its best go on. By default 8.")
    results_hidden: bool | None = Field(None, description="Whether only staff see the results, until this is unset.")


class NewTournament(TournamentChanges):
    title: str
    game: str
    format: Format
    games: Games
    deadline: AwareDatetime
    seeded_from: RowId | None = Field(
        None,
        description="For a knockout: an earlier stage in the same group, whose best entries it takes."
        " It starts once that has finished and `deadline` has passed, which may be in the past.",
    )


class EstimateQuery(BaseModel):
    game: str
    format: Format
    games: Games
    entrants: int = Field(ge=0, le=100_000)
    rounds: Rounds | None = None
    move_ms: MoveTime | None = None
    baselines: int = Field(0, ge=0, le=limits.MAX_BASELINES)
    house: list[str] = Field(
        default_factory=list, max_length=limits.MAX_BASELINES, description="The house bots among the baselines."
    )


class Estimate(BaseModel):
    games: int = Field(description="In all, those against baselines included.")
    rounds: int
    quick_seconds: int = Field(description="If users' bots answer at once, and the server has nothing else to do.")
    slow_seconds: int = Field(description="If they use all their time on every move.")
    max_entrants: int = Field(description="The limit with these settings.")


class Tally(BaseModel):
    wins: int = 0
    draws: int = 0
    losses: int = 0
    faults: int = Field(0, description="Games in which the bot crashed, passed a limit or gave no move.")


class Entrant(BaseModel):
    entry_id: int
    user: User | None = Field(description="None once the account is deleted.")
    bot_id: int | None
    bot_title: str | None = Field(description="Masked by the redaction service.")
    seed: int | None = Field(description="From 1; none before the start, and outside the ranking.")
    disqualified: bool = Field(description="By staff, or as the account was deleted or banned during play.")


class TournamentStanding(Tally, Entrant):
    rank: int | None = Field(description="Shared by those whom no tie-break parts. None if disqualified.")
    points: float = Field(description="1 for a win and 0.5 for a draw. In Swiss, a bye counts as a won pairing.")
    byes: int
    share: float | None = Field(description="Of the points in the games played, from 0 to 1.")
    low: float = Field(description="The 95% interval of `share`.")
    high: float
    tie_breaks: list[float] = Field(description="In the order of the tournament's `tie_breaks`.")


class Baseline(BaseModel):
    id: int
    house: str | None
    title: str = Field(description="The house bot's name, or the masked title of the staff's bot.")


class Starter(BaseModel):
    title: str = Field(description="Masked by the redaction service; empty until that has answered.")
    language: str


class Progress(BaseModel):
    games_played: int
    games_total: int = Field(description="Later rounds included.")
    round: int = Field(description="The latest that has begun, from 1.")
    rounds: int
    seconds_left: int | None = Field(description="From the games so far.")


class TournamentSummary(BaseModel):
    id: int
    group_id: int | None = Field(description="None if it is open to the site.")
    group_name: str | None
    title: str
    game: str
    format: Format
    status: Status
    deadline: datetime
    entrants: int
    results_hidden: bool = Field(description="While true, others than staff get no standings, results or replays.")
    is_staff: bool = Field(description="Whether the caller runs it.")
    entered: bool = Field(description="Whether the caller has an entry.")


class Tournament(TournamentSummary):
    description: str
    organiser: User | None
    games: int
    rounds: int | None = Field(description="As it was set.")
    move_ms: int
    languages: list[str] | None
    baselines: list[Baseline]
    starter: Starter | None
    seeded_from: int | None
    top: int | None = Field(description="Set for a later stage, which takes no entries of its own.")
    later_stages: list[int]
    starts_at: datetime = Field(description="The deadline, or the end of the last extension.")
    my_deadline: datetime = Field(description="The deadline, or the end of the caller's extension.")
    can_enter: bool
    started_at: datetime | None
    finished_at: datetime | None
    server_time: datetime
    revision: int = Field(description="Changes whenever the results do.")
    estimate: Estimate = Field(description="For the entrants so far.")
    progress: Progress | None = Field(description="None before the start.")
    tie_breaks: list[TieBreak] = Field(description="In the order in which they apply.")
    standings: list[TournamentStanding]


class PlayedGame(BaseModel):
    number: int = Field(description="From 1. Games 1 and 2 are on one map, and so on.")
    match_id: int = Field(description="For /matches/{id}/replay.")
    first_seat: int = Field(description="The seat of the pairing's first bot.")
    points: float = Field(description="The first bot's: 1, 0.5 or 0.")
    faults: tuple[Fault | None, Fault | None] = Field(description="The first bot's and the second's.")


class Pairing(BaseModel):
    id: int | None = Field(description="None for a place in the bracket that is not paired yet.")
    round: int = Field(description="From 1.")
    slot: int = Field(description="From 0. In a knockout, the winners of 2n and 2n + 1 meet in slot n.")
    third_place: bool = Field(False, description="Whether the losers of the semi-finals play it.")
    first: int | None = Field(description="An `entry_id`. None if it is not known yet, or for a bye.")
    second: int | None
    points: tuple[float, float]
    games_played: int
    games: int = Field(description="A tie in a knockout adds more.")
    finished: bool
    winner: int | None = Field(description="None for a draw, and until it is finished.")
    decided_by: Literal["games", "seed", "bye", "walkover"] | None


class Pairings(BaseModel):
    """All ranked pairings: the cross-table, the Swiss rounds or the bracket."""

    entrants: list[Entrant]
    pairings: list[Pairing]


class PairingGames(BaseModel):
    id: int
    first: int
    second: int | None = Field(description="An `entry_id`, or a baseline's `id`.")
    finished: bool
    games: list[PlayedGame]


class BaselineResult(Tally):
    baseline_id: int
    pairing_id: int
    finished: bool


class Check(BaseModel):
    status: Literal["checking", "passed", "failed"]
    fault: Fault | None
    detail: str = Field(description="The stack trace, or the limit that was passed.")
    match_id: int | None


class Submission(BaseModel):
    entry_id: int
    bot_id: int = Field(description="It may have been changed or deleted since.")
    version: int
    title: str = Field(description="As typed for its owner. For staff it is masked, and empty until that is done.")
    language: str
    sha256: str = Field(description="Of the language and all files.")
    submitted_at: datetime
    late_seconds: int = Field(description="After the tournament's deadline, whatever the extension.")
    check: Check
    ranked: bool = Field(description="False before the start, and for one that came after it.")
    disqualified_for: str | None
    practice: list[BaselineResult] = Field(description="On other maps than the tournament's.")
    against_baselines: list[BaselineResult] = Field(description="In the tournament itself.")


class EntryState(BaseModel):
    entry: Submission | None = Field(
        description="The one that counts: the latest that passed its check or was forced, or else the latest."
    )
    replacement: Submission | None = Field(
        description="A later one that does not count, because it is still being checked or has failed."
    )


class Participant(EntryState):
    """For staff: a member of the group, or anyone with an entry or an extension."""

    user: User
    real_name: str | None
    student_id: str | None
    extension: datetime | None


class NewEntry(BaseModel):
    bot_id: RowId
    force: bool = Field(False, description="Replace the entry even if the check fails.")


class Reasoned(BaseModel):
    reason: str = Field(description="For the log of staff actions.")


class Extension(BaseModel):
    deadline: AwareDatetime
    reason: str = ""


class Reopening(Reasoned):
    deadline: AwareDatetime | None = Field(None, description="By default it stays, and play waits for extensions.")
