"""Snake's implementation of the game interface."""

from collections.abc import Sequence
from types import MappingProxyType
from typing import Any

from games.bilingual import Bilingual
from games.interface import Action, BadSetupError, Game, Json, Result, Turn
from games.snake.board import DIRECTIONS, STARTS, draw_walls, read_walls, write_walls
from games.snake.classic_format import from_classic, is_classic
from games.snake.house import champion, easy, hard, medium
from games.snake.rules import Position, advance, grows

_TURN = Turn(seats=(0, 1), limit_ms=5000, pace_ms=200)
_FEWEST_STEPS = 5
_NOT_A_MOVE = Bilingual(
    "a move is 0 (up), 1 (right), 2 (down) or 3 (left)", "走法是 0（上）、1（右）、2（下）或 3（左）"
)
_CLASSIC_STARTS = [f"{row}#{column}" for row, column in STARTS]
_ANSWERS = {word: number for number, name in enumerate(DIRECTIONS) for word in (name, str(number))}


class Snake(Game[Position]):
    """Two snakes move at the same time, and the first to crash loses."""

    name = "snake"
    rules = 1
    seats = 2
    bot_ms = 1000
    constant_inputs = ("walls",)
    house_bots = MappingProxyType(
        {"easy": easy.move, "medium": medium.move, "hard": hard.move, "champion": champion.move}
    )
    house_ratings = MappingProxyType({"easy": 870, "medium": 1330, "hard": 1920, "champion": 2190})
    foreign_list_key = "records"  # As in a page of the classic record list.

    def start(self, seed: int, seats: int, options: Json) -> Position:
        if seats != self.seats:
            raise BadSetupError("snake has two seats", "贪吃蛇有两个座位")
        if options.keys() - {"map"}:
            raise BadSetupError("snake's only option is 'map'", "贪吃蛇的选项只有 map")
        walls = read_walls(options["map"]) if options else draw_walls(seed)
        return Position(walls, write_walls(walls))

    def turn(self, state: Position) -> Turn:
        return _TURN

    def check(self, state: Position, seat: int, action: Action) -> str | None:
        return None if type(action) is int and 0 <= action <= 3 else _NOT_A_MOVE

    def step(self, state: Position, actions: Sequence[Action | None]) -> Position:
        return advance(state, actions[0], actions[1])

    def result(self, state: Position) -> Result | None:
        if not any(state.causes):
            return None
        places = tuple(2 if cause and not all(state.causes) else 1 for cause in state.causes)
        return Result(places, tuple(map(len, state.bodies)), state.causes, state.steps)

    def counts(self, result: Result) -> bool:
        return result.steps >= _FEWEST_STEPS

    def scene(self, state: Position) -> Json:
        return {"walls": state.walls}

    def view(self, state: Position, viewer: int | None) -> Json:
        return {
            "snakes": state.bodies,
            "headings": (int(state.moves[0][-1]), int(state.moves[1][-1])) if state.steps else None,
            "causes": state.causes,
        }

    def bot_input(self, state: Position, seat: int) -> Json:
        walls, digits, bodies, moves, _ = state
        other, step = 1 - seat, len(moves[0]) + 1
        return {
            "step": step,
            "walls": walls,
            "you": bodies[seat],
            "opponent": bodies[other],
            "grows": grows(step),
            "time_ms": self.bot_ms,
            "classic": f"{digits}#{_CLASSIC_STARTS[seat]}#({moves[seat]})#{_CLASSIC_STARTS[other]}#({moves[other]})",
        }

    def bot_action(self, answer: Any) -> Action:
        return _ANSWERS.get(answer.strip().lower(), answer) if isinstance(answer, str) else answer

    def describe_action(self, action: Action) -> str:
        return str(DIRECTIONS[action])

    def engine_position(self, state: Position) -> list[int]:
        return champion.encode(state.steps, state.walls, *state.bodies)

    def convert_foreign_record(self, entry: Json) -> Json | None:
        return from_classic(self, entry).model_dump() if is_classic(entry) else None
