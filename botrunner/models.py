"""The bot runner's requests and replies."""

import hashlib
from collections import deque
from typing import Annotated, Any, Literal, Protocol

import orjson
from pydantic import BaseModel, Field

from games.chance import MAX_SEED
from games.interface import Action, Game, State
from games.record import Record

MAX_SOURCE_BYTES = 256 * 1024
LOG_END_BYTES = 32 * 1024
"""How much of a match's prints is kept from their start, and again from their end."""
GAP = "\n[…]\n"
"""The marker in `prints` for what was dropped."""

Fault = Literal["time", "stalled", "memory", "output", "crash", "invalid"]
"""Why a bot gave no move: out of CPU time, asleep past the wall clock, out of memory, an oversized reply,
an exception or exit, or an answer that is no move."""

Priority = Literal["live", "interactive", "tournament", "duel", "league"]
"""The classes of work, by falling CPU weight. `interactive` is what someone waits for: test runs and trials."""

ContentHash = Annotated[str, Field(pattern="^[0-9a-f]{64}$", description="The SHA-256 of a file's content.")]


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


class Capacity(BaseModel):
    """GET /capacity. More work than this is not refused, but waits."""

    cores: int = Field(description="Those that the runner may use.")
    bot_processes: int = Field(description="How many uploaded bots it holds at once for /decide.")
    series: int = Field(description="How many series it plays at once.")


class Program(BaseModel):
    """POST /compile, which answers with a Build."""

    language: str
    source: str = Field(description="The text of the entry point.")
    files: dict[str, ContentHash] = Field({}, description="The bot's other files, by path.")

    def fingerprint(self) -> str:
        """Return a hash of the language and of every file."""
        return hashlib.sha256(orjson.dumps([self.language, self.source, sorted(self.files.items())])).hexdigest()


class MissingFiles(BaseModel):
    """The reply, with status 424, to any call whose programs name files that the runner lacks. Nothing has run.

    Send each as the body of POST /files, and call again.
    """

    missing: list[ContentHash]


class Diagnostic(BaseModel):
    file: str | None = Field(None, description="Its path; none for the entry point.")
    line: int | None = Field(description="From 1; none if the message is about the whole source.")
    column: int | None = Field(description="From 1.")
    message: str

    def __str__(self) -> str:
        place = ", ".join(filter(None, (self.file, f"line {self.line}" if self.line else None)))
        return f"{place}: {self.message}" if place else self.message


class Build(BaseModel):
    """The outcome of compiling a source."""

    ok: bool
    diagnostics: list[Diagnostic]


class House(BaseModel):
    """A house bot, by game and name."""

    game: str
    name: str


class Question(BaseModel):
    """One seat's turn."""

    key: str = Field(description="Names the seat within its match, and so its warm process.")
    game: str
    bot: Program | House | None = Field(description="May be left out once sent; 409 asks for it again.")
    state: dict[str, Any]
    time_ms: int = Field(gt=0, le=60_000)
    priority: Priority = Field("live", description="A seat's process keeps the priority that it was started with.")


class Questions(BaseModel):
    """POST /decide, which answers with Decisions. 503 is a failure of ours, never the bot's."""

    questions: list[Question]


class Decision(BaseModel):
    """A bot's answer to one question, or its fault."""

    answer: Any = None
    fault: Fault | None = None
    detail: str = Field("", description="For the owner alone: the stack trace, or the limit that was passed.")
    prints: str = ""
    dropped_bytes: int = Field(0, description="How much of this move's prints was dropped, at the line `[…]`.")
    cpu_ms: float = 0
    limit_ms: int = Field(0, description="What this move was allowed, start-up included.")


class BotMove(Decision):
    step: int

    def judge(self, game: Game[State], state: State, seat: int) -> Action | None:
        """Return the action to play, or None after a fault. An answer that the game refuses becomes the fault."""
        return judge_answer(self, game, state, seat)


class _Answered(Protocol):
    """The part of a move that is judged."""

    answer: Any
    fault: Fault | None
    detail: str


def judge_answer(move: _Answered, game: Game[State], state: State, seat: int) -> Action | None:
    if move.fault:
        return None
    action = game.bot_action(move.answer)
    if why := game.check(state, seat, action):
        move.fault, move.detail = "invalid", why
        return None
    return action


class PrintTrimmer:
    """Trims one seat's prints in a match to their start and their end, by editing the moves in place."""

    def __init__(self) -> None:
        self._start_room = LOG_END_BYTES
        self._end_bytes = 0
        self._end: deque[tuple[Decision, str, bytes]] = deque()
        """Oldest first: a move, its text that belongs to the start, and its text that belongs to the end."""

    def add(self, move: Decision) -> None:
        """Add the next move, which may trim its prints and those of earlier moves."""
        before, _, after = move.prints.partition(GAP) if move.dropped_bytes else (move.prints, "", "")
        printed = before.encode()
        start = printed[: self._start_room].decode(errors="ignore")
        self._start_room = max(self._start_room - len(printed), 0)
        end = printed[len(start.encode()) :]
        if move.dropped_bytes:  # It has a gap already, and a log has only one.
            self._start_room = 0
            self._drop(self._end_bytes)
            move.dropped_bytes += len(end)
            move.prints, end = start + GAP + after, after.encode()
        if end:
            self._end.append((move, start, end))
            self._end_bytes += len(end)
            self._drop(self._end_bytes - LOG_END_BYTES)

    def _drop(self, count: int) -> None:
        while count > 0:
            move, start, end = self._end.popleft()
            kept = end[count:].decode(errors="ignore")
            if rest := kept.encode():
                self._end.appendleft((move, start, rest))
            dropped = len(end) - len(rest)
            move.prints = start + GAP + kept
            move.dropped_bytes += dropped
            self._end_bytes -= dropped
            count -= dropped


class Decisions(BaseModel):
    """The reply to POST /decide, in the order of the questions."""

    decisions: list[Decision]


class Release(BaseModel):
    """POST /release, which ends these seats' processes."""

    keys: list[str]


class Series(BaseModel):
    """POST /series, which streams a SeriesGame a line, in order.

    A failure of ours ends the stream early, and hanging up ends the series.
    """

    game: str
    bots: tuple[Program | House, Program | House]
    seed: int = Field(ge=0, le=MAX_SEED)
    start: int = Field(0, ge=0, description="The first game to play, so that a series can be taken in parts.")
    stop: int = Field(ge=0, le=100_000, description="One past the last.")
    priority: Priority = "league"
    logs: Literal["all", "first_bot_losses"] = Field("all", description="Which games come with their logs.")
    move_ms: int | None = Field(None, gt=0, le=60_000, description="The CPU time for a move, if not the game's own.")


class SeriesGame(BaseModel):
    """One finished game of a series."""

    index: int
    seat: int = Field(description="The first bot's.")
    record: Record = Field(description="Its players have their faults, and are named A and B.")
    logs: list[list[BotMove]] = Field(description="By seat; empty for a house bot, and where none were asked for.")
    wall_ms: tuple[float, float] = Field(
        description="By seat: how long each bot held the turn, computing or asleep, but not waiting for a core."
    )
