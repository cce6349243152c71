"""Converts our snake records to the classic format. It needs `Snake`, which itself imports `classic_format`."""

from games.record import Record
from games.snake.board import STARTS
from games.snake.classic_format import ClassicRecord, classic_loser, snake_under
from games.snake.game import Snake


def to_classic(record: Record) -> ClassicRecord:
    setup, played = record.setup, record.inputs[: record.result.steps]
    (asx, asy), (bsx, bsy) = STARTS
    return ClassicRecord(
        asx=asx,
        asy=asy,
        bsx=bsx,
        bsy=bsy,
        map=snake_under(Snake(), record.rules).start(setup.seed, setup.seats, setup.options).digits,
        asteps="".join(str(a) for a, _ in played),
        bsteps="".join(str(b) for _, b in played),
        loser=classic_loser(record.result),
    )
