"""Reads from a record what one bot was asked on each step, and what it played."""

import json
import os
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import orjson

from games.catalog import game_of
from games.interface import Action, Game, Json
from games.record import BadRecordError, Record, replay
from games.record_file import read_entries, read_record
from kob.failure import fail


@dataclass(frozen=True)
class Turn:
    """One of a seat's steps in a recorded game."""

    game: Game[Any]
    state: Any
    seat: int
    step: int
    played: Action | None
    overrides: Json
    """What the duel changed in the bot's state."""

    def input_line(self) -> bytes:
        bot_input = self.game.bot_input(self.state, self.seat) | self.overrides
        return orjson.dumps(bot_input, option=orjson.OPT_APPEND_NEWLINE)

    def difference(self, answer: Any) -> str | None:
        """Return how the answer differs from the record, or None if it is the same move."""
        action = self.game.bot_action(answer)
        if why := self.game.check(self.state, self.seat, action):
            return f"which is no move: {why}"
        if action == self.played:
            return None
        recorded = "no move" if self.played is None else json.dumps(self.played)
        return f"{'' if action == answer else f'which is {json.dumps(action)}, '}but the record has {recorded}"


def read_turns(path: Path, bot: Path, seat: int | None, step: int | None) -> list[Turn]:
    """Return the seat's turns up to the step, which is by default its last."""
    try:
        entries = [entry for _, entry in read_entries(path.read_bytes())]
        if len(entries) != 1:
            fail(f"{path} holds {len(entries)} records. Name a file that holds one.")
        record = read_record(entries[0])
        game = game_of(record)
        if not game.house_bots:
            fail(f"{path} is a record of {game.name}, which bots do not play.")
        states = replay(game, record)
    except OSError as error:
        fail(f"Cannot read {path}: {error.strerror}.")
    except BadRecordError as error:
        fail(f"Cannot read {path}: {error}.")
    saved = entries[0].get("logs")
    logs = [log for log in saved if isinstance(log, dict)] if isinstance(saved, list) else []
    if seat is None:
        seat = _own_seat(record, [log.get("seat") for log in logs], bot)
    if seat is None or seat >= len(record.players):
        seats = " or ".join(f"--seat {number} ({player.name!r})" for number, player in enumerate(record.players))
        fail(f"Say which seat the bot had: {seats}.")
    overrides = next((log.get("overrides") for log in logs if log.get("seat") == seat), None)
    try:
        orjson.dumps(overrides)
    except orjson.JSONEncodeError:
        fail(f"Cannot read {path}: its overrides hold too large a number, a lone surrogate or very deep nesting.")
    turns = [
        Turn(game, state, seat, number, actions[seat], overrides if isinstance(overrides, dict) else {})
        for number, (state, actions) in enumerate(zip(states, record.inputs, strict=False), 1)
        if seat in game.turn(state).seats
    ]
    if not turns:
        fail(f"The game ended before seat {seat} had a move.")
    if step is None:
        return turns
    if step > len(record.inputs):
        fail(f"There is no step {step}. The last move of seat {seat} was on step {turns[-1].step}.")
    if all(turn.step != step for turn in turns):
        nearest = min(turns, key=lambda turn: abs(turn.step - step))
        fail(f"Seat {seat} had no move on step {step}. Try --step {nearest.step}.")
    return [turn for turn in turns if turn.step <= step]


def _own_seat(record: Record, logged: list[Any], bot: Path) -> int | None:
    """Return the only seat that has a log, or else the only one that is named after the bot's path."""
    seats = [seat for seat in range(len(record.players)) if seat in logged]
    if len(seats) > 1:
        seats = [seat for seat in seats if _absolute(record.players[seat].name) == _absolute(bot)]
    return seats[0] if len(seats) == 1 else None


def _absolute(path: str | Path) -> str:
    return os.path.normpath(Path.cwd() / path)
