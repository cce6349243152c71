"""The record of a finished match, which is stored and downloaded, and its verification by replay."""

from collections.abc import Iterable, Iterator, Sequence
from textwrap import shorten
from typing import Any, Literal

from pydantic import BaseModel, Field

from games.chance import MAX_SEED
from games.interface import RESIGN, Action, BadSetupError, Game, Json, Result, State

MAX_STEPS = 100_000


class BadRecordError(ValueError):
    """The record is malformed, or is not what the rules give."""

    def __init__(self, cause: object, cause_zh: str = "内容不符合这个游戏的格式或规则") -> None:
        super().__init__(cause)
        self.cause_zh = cause_zh


class Setup(BaseModel):
    seed: int = Field(ge=0, le=MAX_SEED)
    seats: int
    options: Json = Field(default_factory=dict)


class RecordedPlayer(BaseModel):
    name: str = Field(max_length=100)
    bot: str | None = Field(None, max_length=100, description="The title of the bot that held the seat.")
    version: int | None = Field(None, ge=1, lt=2**31)
    fault: str | None = Field(None, max_length=20, description="Why that bot gave no move.")
    # Written only when true, so that a seed goes on giving the same bytes.
    remote: bool = Field(
        False, exclude_if=lambda remote: not remote, description="Whether a bot on the player's own machine played."
    )


class Record(BaseModel):
    format: Literal[1] = 1
    game: str
    rules: int
    setup: Setup
    # Files come from anyone, and a list of a million mistakes would otherwise make a million errors.
    players: list[RecordedPlayer] = Field(max_length=100, fail_fast=True)
    inputs: list[list[Any]] = Field(
        max_length=MAX_STEPS, fail_fast=True, description="For each step, each seat's action; null is no action."
    )
    result: Result


def play_through(game: Game[State], setup: Setup, inputs: Iterable[Sequence[Action | None]]) -> Iterator[State]:
    """Yield the initial state, then the state after each step. Raises BadRecordError on an invalid input."""
    try:
        state = game.start(setup.seed, setup.seats, setup.options)
    except BadSetupError as error:
        raise BadRecordError(str(error), "开局设置（setup）不符合这个游戏的规则") from None
    yield state
    for number, actions in enumerate(inputs, 1):
        if game.result(state):
            raise BadRecordError(
                f"the match ended on step {number - 1}, but the moves go on",
                f"对局已在第 {number - 1} 步结束，之后却还有走法",
            )
        if len(actions) != setup.seats:
            raise BadRecordError(
                f"step {number} needs an entry for each of the {setup.seats} seats",
                f"第 {number} 步需要 {setup.seats} 个座位各有一项",
            )
        acting = game.turn(state).seats
        for seat, action in enumerate(actions):
            if action is None or (game.resigns and action == RESIGN):
                continue
            if why := game.check(state, seat, action) if seat in acting else "out of turn":
                raise BadRecordError(
                    f"step {number}, seat {seat}: {why}", f"第 {number} 步中，座位 {seat} 的走法不符合规则"
                )
        state = game.step(state, actions)
        yield state


def replay(game: Game[State], record: Record) -> list[State]:
    """Return every state of the match. Raises BadRecordError unless the rules give the stored result."""
    if record.rules != game.rules:
        raise BadRecordError(
            f"it was played under rules {record.rules}, not {game.rules}",
            f"它使用第 {record.rules} 版规则，而不是第 {game.rules} 版",
        )
    if len(record.players) != record.setup.seats:
        raise BadRecordError("it needs a player for each seat", "每个座位都需要一名玩家")
    states = list(play_through(game, record.setup, record.inputs))
    result = game.result(states[-1])
    if result is None:
        raise BadRecordError("the moves stop before the match ends", "对局还没结束，走法就中断了")
    if result != record.result:
        raise _wrong_result_error(record.result, result)
    return states


def _wrong_result_error(stored: Result, true: Result) -> BadRecordError:
    """Return an error that names the first part in which two results differ."""
    parts = [
        ("number of steps", "步数", [stored.steps], [true.steps]),
        ("placing", "名次", stored.places, true.places),
        ("score", "得分", stored.scores, true.scores),
    ]
    for name, name_zh, stored_values, true_values in parts:
        if stored_values != true_values:
            claimed, given = (
                shorten(" / ".join(map(str, values)), 60, placeholder="…") for values in (stored_values, true_values)
            )
            return BadRecordError(
                f"the stored {name} is {claimed or 'empty'}, but the rules give {given}",
                f"记录的{name_zh}是 {claimed or '空'}，但按规则应是 {given}",
            )
    return BadRecordError("the stored ending is not the one that the rules give", "记录的结局与按规则得出的结局不符")
