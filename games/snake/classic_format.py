"""The classic record format, which the Java King of Bots stores, and its conversion to ours."""

from typing import Literal

from pydantic import BaseModel, Field

from games.interface import Game, Json, Result
from games.record import BadRecordError, Record, RecordedPlayer, Setup, play_through
from games.snake.board import STARTS
from games.snake.rules import Position

Loser = Literal["a", "b", "all"]
_CLASSIC_RULES = 1


class ClassicRecord(BaseModel):
    """A match in the classic format: the starts of snakes a and b, the map, their moves and the loser."""

    asx: int
    asy: int
    bsx: int
    bsy: int
    map: str
    asteps: str = Field(pattern="^[0-3]*$", max_length=1000)
    bsteps: str = Field(pattern="^[0-3]*$", max_length=1000)
    loser: Loser


def classic_loser(result: Result) -> Loser:
    first, second = result.places
    return "all" if first == second else "a" if first > second else "b"


def is_classic(entry: Json) -> bool:
    return any(key.lower() in ("asteps", "record") for key in entry)


def from_classic(snake: Game[Position], entry: Json) -> Record:
    """Convert a classic record, or a list item that holds one. Keys may be in any case, as the socket mixes them."""
    inner = entry["record"] if isinstance(entry.get("record"), dict) else entry
    classic = ClassicRecord.model_validate({key.lower(): value for key, value in inner.items()})
    if ((classic.asx, classic.asy), (classic.bsx, classic.bsy)) != STARTS:
        raise BadRecordError(
            f"the snakes must start at {STARTS[0]} and {STARTS[1]}", f"两条蛇的起点必须是 {STARTS[0]} 和 {STARTS[1]}"
        )
    if len(classic.asteps) != len(classic.bsteps):
        raise BadRecordError("asteps and bsteps differ in length", "asteps 和 bsteps 的长度不同")

    game, setup = snake_under(snake, _CLASSIC_RULES), Setup(seed=0, seats=2, options={"map": classic.map})
    inputs: list[list[int | None]] = [[int(a), int(b)] for a, b in zip(classic.asteps, classic.bsteps, strict=True)]
    *_, last = play_through(game, setup, inputs)
    if game.result(last) is None:
        # Lost on time. The winner's last move was not kept, and any move gives the same result.
        inputs.append([None if classic.loser in (side, "all") else 0 for side in "ab"])
        last = game.step(last, inputs[-1])
    result = game.result(last)
    assert result
    if classic_loser(result) != classic.loser:
        raise BadRecordError(
            f"the stored loser is '{classic.loser}', but the rules give '{classic_loser(result)}'",
            "记录的输家与按规则得出的输家不符",
        )
    players = [RecordedPlayer(name=entry.get(f"{side}_username", side.upper())) for side in "ab"]
    return Record(game=game.name, rules=game.rules, setup=setup, players=players, inputs=inputs, result=result)


def snake_under(snake: Game[Position], rules: int) -> Game[Position]:
    """Return snake under the given version of its rules. Raises BadRecordError."""
    if game := snake.under_rules(rules):
        return game
    raise BadRecordError(f"this release has no rules {rules} of snake", f"当前版本没有贪吃蛇的第 {rules} 版规则")
