"""Analyses a recorded match with its game's engine."""

from games.catalog import game_of
from games.engine import Engine
from games.interface import Json
from games.record import BadRecordError, Record, replay


def analyse(record: Record) -> Json:
    """Verify a record, and return its `steps` and its `decisive` move. Raises BadRecordError."""
    game = game_of(record)
    position = game.engine_position(replay(game, record)[0])
    if position is None:
        raise BadRecordError(f"{game.name} has no engine")
    return Engine(game.name).analyse(position, record.inputs)
