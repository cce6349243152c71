"""The bot runner's requests and replies."""

from typing import Any, Literal

from pydantic import BaseModel, Field

from games.chance import MAX_SEED
from games.interface import Action, Game, State
from games.record import Record

MAX_SOURCE_BYTES = 256 * 1024

Fault = Literal["time", "stalled", "memory", "output", "crash", "invalid"]
"""Why a bot gave no move: out of CPU time, asleep past the wall clock, out of memory, an oversized reply,
an exception or exit, or an answer that is no move."""


class Language(BaseModel):
    name: str
    label: str
    extension: str = Field(description="Of a source file, with the dot.")
    available: bool
    install: str | None = Field(description="The command that installs a missing toolchain.")


class Abilities(BaseModel):
    """GET /abilities"""

    isolation: Literal["bubblewrap", "landlock"] | None = Field(description="With none, uploaded code does not run.")
    problem: str | None = Field(description="Why no isolation holds.")
    languages: list[Language]


class Program(BaseModel):
    """POST /compile, which answers with a Build."""

    language: str
    source: str


class Diagnostic(BaseModel):
    line: int | None = Field(description="From 1; none if the message is about the whole source.")
    column: int | None = Field(description="From 1.")
    message: str


class Build(BaseModel):
    ok: bool
    diagnostics: list[Diagnostic]


class House(BaseModel):
    game: str
    name: str


class Question(BaseModel):
    """One seat's turn."""

    key: str = Field(description="Names the seat within its match, and so its warm process.")
    bot: Program | House | None = Field(description="May be left out once sent; 409 asks for it again.")
    state: dict[str, Any]
    time_ms: int = Field(gt=0, le=60_000)


class Questions(BaseModel):
    """POST /decide, which answers with Decisions. 503 is a failure of ours, never the bot's."""

    questions: list[Question]


class Decision(BaseModel):
    answer: Any = None
    fault: Fault | None = None
    detail: str = Field("", description="For the owner alone: the stack trace, or the limit that was passed.")
    prints: str = ""
    cpu_ms: float = 0
    limit_ms: int = Field(0, description="What this move was allowed, start-up included.")


class BotMove(Decision):
    step: int

    def judge(self, game: Game[State], state: State, seat: int) -> Action | None:
        """The action to play, or None after a fault. An answer that the game refuses becomes this move's fault."""
        if self.fault:
            return None
        action = game.bot_action(self.answer)
        if why := game.check(state, seat, action):
            self.fault, self.detail = "invalid", why
            return None
        return action


class Decisions(BaseModel):
    decisions: list[Decision]


class Release(BaseModel):
    """POST /release, which ends these seats' processes."""

    keys: list[str]


class Series(BaseModel):
    """POST /series, which streams a SeriesGame a line, in order. It yields to live turns.

    A failure of ours ends the stream early, and hanging up ends the series.
    """

    game: str
    bots: tuple[Program | House, Program | House]
    seed: int = Field(ge=0, le=MAX_SEED)
    start: int = Field(0, ge=0, description="The first game to play, so that a series can be taken in parts.")
    stop: int = Field(ge=0, le=100_000, description="One past the last.")


class SeriesGame(BaseModel):
    index: int
    seat: int = Field(description="The first bot's.")
    record: Record = Field(description="Its players have their faults, and are named A and B.")
    logs: list[list[BotMove]] = Field(description="By seat; empty for a house bot.")
