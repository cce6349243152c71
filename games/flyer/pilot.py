"""Gap Flyer's built-in bot. It flies just above the bottom of each gap, and its aim gets worse with every gate."""

from games.chance import Chance
from games.flyer.physics import BIRD_SIZE, GAP, advance, gate_ahead
from games.flyer.run import REPORT_TICKS, Run

_CLEARANCE = 17
"""The margin above a gap's bottom. A flap climbs 100 pixels and a gap leaves 135 free, so this centres the arc."""


def report(run: Run) -> str:
    """Return the keys for the next REPORT_TICKS ticks."""
    flight, keys = run.flight, ""
    for _ in range(REPORT_TICKS):
        gate = gate_ahead(flight.tick + 1)
        stray = Chance(run.gaps[gate] + gate * GAP).below(2 * gate + 1) - gate
        lowest = run.gaps[gate] + GAP - BIRD_SIZE - _CLEARANCE + stray
        held = flight.v > -10 and advance(flight, False, run.gaps).y > lowest
        flight = advance(flight, held, run.gaps)
        keys += "1" if held else "0"
    return keys
