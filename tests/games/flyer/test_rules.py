"""Gap Flyer's physics, reports and built-in bot."""

import pytest

from games.flyer.game import Flyer
from games.flyer.physics import GATES, Flight, advance, draw_gaps, gate_x
from games.flyer.run import Run, follow
from games.record import RecordedPlayer
from games.simulation import play_out, simulate
from tests.games.flyer import vectors

GAME = Flyer()
GAPS = (100, 200)


def test_the_browser_is_tested_against_these_rules():
    assert vectors.FILE.read_text() == vectors.text(), "run python -m tests.games.flyer.vectors"


@pytest.mark.parametrize(
    ("before", "held", "after"),
    [
        (Flight(), False, Flight(1, 210, 1)),
        (Flight(), True, Flight(1, 200, -20, 2)),
        (Flight(1, 200, -20, 2), True, Flight(2, 191, -19, 1)),  # Toward zero, and too soon for another flap.
        (Flight(2, 191, -19, 1), True, Flight(3, 181, -20, 2)),
        (Flight(5, 10), True, Flight(6, 0, -20, 2)),
        (Flight(5, 9), True, Flight(6, 0, 0, 2)),
        (Flight(5, 379, 1), False, Flight(6, 380, 2)),
        (Flight(5, 379, 3), False, Flight(6, 380, 4, cause="ground")),
        (Flight(143, 150), False, Flight(144, 150, 1, score=1)),
        (Flight(143, 105), True, Flight(144, 95, 0, 2, cause="gate")),  # No point, and no more climbing.
        (Flight(144, 95, 3, cause="gate"), True, Flight(144, 97, 4, cause="gate")),
        (Flight(244, 250, score=1), False, Flight(245, 250, 1, score=2, cause="finish")),
    ],
)
def test_a_tick(before, held, after):
    assert advance(before, held, GAPS) == after


def test_a_gate_is_solid_exactly_where_the_rules_say():
    for tick in range(1, 300):
        near = [top for gate, top in enumerate(GAPS) if 6 < 502 - 3 * (tick - 101 * gate) < 108]
        for y in 99, 100, 199, 200, 235, 236, 335, 336:
            struck = any(y < top or y + 40 > top + 175 for top in near)
            assert (advance(Flight(tick - 1, y), False, (*GAPS, 0)).cause == "gate") == struck


def test_gates_come_every_101_ticks_with_gaps_from_81_to_200():
    assert gate_x(0, 1) == gate_x(1, 102) == 499
    assert set(draw_gaps(1) + draw_gaps(2)) == set(range(81, 201))


def test_the_step_of_a_crash_holds_the_whole_fall():
    flight = follow(Run(GAPS, Flight(130, 20)), "1" * 10).flight
    assert (flight.tick, flight.y, flight.cause) == (132, 380, "gate")


def test_a_short_report_is_played_and_ends_the_run():
    result = GAME.result(follow(Run(GAPS, Flight(140, 150), steps=14), "0000"))
    assert (result.scores, result.causes, result.steps) == ((1,), ("resigned",), 15)


def test_the_pilot_scores():
    assert min(simulate(GAME, seed).result.scores[0] for seed in range(5)) >= 10


def test_the_longest_run_fits_a_record_file(monkeypatch):
    monkeypatch.setattr("games.flyer.pilot.Chance.below", lambda _chance, limit: limit // 2)  # It never strays.
    record = play_out(GAME, 0, [RecordedPlayer(name="ada")], lambda run, *_: GAME.pilots["swift"](0)(run))
    assert (record.result.scores, record.result.causes, record.result.steps) == ((GATES,), ("finish",), 10_105)
    assert len(record.model_dump_json(indent=4)) < 1_000_000
