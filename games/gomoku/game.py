"""Gomoku's implementation of the game interface."""

import re
from collections.abc import Sequence
from dataclasses import replace
from types import MappingProxyType
from typing import Any

from games.bilingual import Bilingual, in_chinese
from games.chance import Chance
from games.gomoku.house import champion, easy, hard, medium
from games.gomoku.openings import draw_opening
from games.gomoku.rules import SIZE, Position, place, why_illegal
from games.interface import RESIGN, Action, BadSetupError, Game, Json, Result, Turn

_TURNS = [Turn(seats=(seat,), limit_ms=60_000, pace_ms=300) for seat in (0, 1)]
_WRITTEN_POINT = re.compile(r"[(\[]?\s*(-?\d{1,9})(?:\s*,\s*|\s+)(-?\d{1,9})\s*[)\]]?")


class Gomoku(Game[Position]):
    """Black and white place stones in turn, and five or more in a line win."""

    name = "gomoku"
    rules = 1
    seats = 2
    resigns = True
    bot_ms = 1000
    gomocup = True
    house_bots = MappingProxyType(
        {"easy": easy.move, "medium": medium.move, "hard": hard.move, "champion": champion.move}
    )
    house_ratings = MappingProxyType({"easy": 950, "medium": 1150, "hard": 1330, "champion": 1730})

    def start(self, seed: int, seats: int, options: Json) -> Position:
        if seats != self.seats:
            raise BadSetupError("gomoku has two seats", "五子棋有两个座位")
        if options.keys() - {"opening"}:
            raise BadSetupError("gomoku's only option is 'opening'", "五子棋的选项只有 opening")
        opening = options.get("opening", [])
        if not isinstance(opening, list):
            raise BadSetupError("an opening is a list of points", "开局应是落子点的列表")
        position = Position(tiebreak=Chance(seed).below(2**31))
        for point in opening:
            if why := why_illegal(position, point):
                raise BadSetupError(f"in the opening, {why}", f"开局中，{in_chinese(why)}")
            position = place(position, (point[0], point[1]))
            if any(position.causes):
                raise BadSetupError("the opening already ends the match", "这个开局已经使对局结束")
        return replace(position, opening_stones=len(opening))

    def series_options(self, seed: int) -> Json:
        return {"opening": draw_opening(seed)}

    def turn(self, state: Position) -> Turn:
        return _TURNS[state.mover]

    def check(self, state: Position, seat: int, action: Action) -> str | None:
        if seat != state.mover:
            return Bilingual("it is the other player's turn", "现在轮到对方")
        return why_illegal(state, action)

    def step(self, state: Position, actions: Sequence[Action | None]) -> Position:
        if RESIGN in actions:
            black, white = ("resigned" if action == RESIGN else None for action in actions)
            return replace(state, causes=(black, white))
        if (point := actions[state.mover]) is None:
            return replace(state, causes=(None, "timeout") if state.mover else ("timeout", None))
        return place(state, (point[0], point[1]))

    def result(self, state: Position) -> Result | None:
        if not any(state.causes):
            return None
        places = tuple(2 if cause and not all(state.causes) else 1 for cause in state.causes)
        return Result(places, (len(state.stones[::2]), len(state.stones[1::2])), state.causes, state.steps)

    def counts(self, result: Result) -> bool:
        """Count every match. If leaving before one's first stone were free, a player could play only as black."""
        return True

    def scene(self, state: Position) -> Json:
        return {"size": SIZE}

    def view(self, state: Position, viewer: int | None) -> Json:
        return {"stones": state.stones, "line": state.line, "causes": state.causes}

    def bot_input(self, state: Position, seat: int) -> Json:
        board = [[0] * SIZE for _ in range(SIZE)]
        for number, (row, column) in enumerate(state.stones):
            board[row][column] = 1 if number % 2 == seat else 2
        return {
            "step": state.steps + 1,
            "size": SIZE,
            "board": board,
            "stones": state.stones,
            "black": seat == 0,
            "seed": state.tiebreak,
            "time_ms": self.bot_ms,
        }

    def bot_action(self, answer: Any) -> Action:
        if isinstance(answer, str) and (written := _WRITTEN_POINT.fullmatch(answer.strip())):
            return [int(number) for number in written.groups()]
        if isinstance(answer, dict) and len(answer) == 2 and "row" in answer:
            return [answer["row"], answer.get("column", answer.get("col"))]
        return list(answer) if isinstance(answer, tuple) else answer

    def engine_position(self, state: Position) -> list[int]:
        return champion.encode(state.tiebreak, state.stones)
