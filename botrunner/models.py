"""The bot runner's requests and replies."""

from typing import Any, Literal

from pydantic import BaseModel, Field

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


class Decisions(BaseModel):
    decisions: list[Decision]


class Release(BaseModel):
    """POST /release, which ends these seats' processes."""

    keys: list[str]
