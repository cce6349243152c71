"""One tick of flight. web/src/games/flyer/physics.ts does the same, and shared test vectors check that they agree."""

from collections.abc import Sequence
from typing import NamedTuple

from games.chance import Chance

TICK_MS = 30
GATES = 1000
BIRD_X, BIRD_SIZE, LOWEST_Y = 70, 40, 380
GAP = 175
_HIGHEST_GAP, _LOWEST_GAP = 81, 200
_FIRST_X, _SPEED, _GATE_TICKS = 502, 3, 101
_REACHED_X, _CLEARED_X = 108, 6
_FLAP, _COOLDOWN = -20, 2


class Flight(NamedTuple):
    """The bird's state after a tick."""

    tick: int = 0
    """The ticks flown. It stops at a crash, and so the gates stop too."""
    y: int = 210
    v: int = 0
    """The downward velocity, in half-pixels a tick."""
    cooldown: int = 0
    score: int = 0
    cause: str | None = None
    """Why the flight is over."""

    @property
    def falling(self) -> bool:
        return self.cause == "gate" and self.y < LOWEST_Y


def draw_gaps(seed: int) -> tuple[int, ...]:
    """Generate the seed's course: the top of each gate's gap."""
    chance = Chance(seed)
    return tuple(_HIGHEST_GAP + chance.below(_LOWEST_GAP - _HIGHEST_GAP + 1) for _ in range(GATES))


def gate_x(gate: int, tick: int) -> int:
    return _FIRST_X - _SPEED * (tick - gate * _GATE_TICKS)


def gate_ahead(tick: int) -> int:
    """Return the first gate that the bird has not cleared, which is the only one that it can touch."""
    return max(0, (_CLEARED_X - gate_x(0, tick)) // (_SPEED * _GATE_TICKS) + 1)


def advance(flight: Flight, held: bool, gaps: Sequence[int]) -> Flight:
    if flight.cause and not flight.falling:
        return flight
    v, cooldown = flight.v + 1, max(0, flight.cooldown - 1)
    if held and not cooldown and not flight.cause:
        v, cooldown = _FLAP, _COOLDOWN
    y = flight.y + (v // 2 if v >= 0 else -(-v // 2))
    if y < 0:
        y = v = 0
    if flight.cause:
        return flight._replace(y=min(y, LOWEST_Y), v=v, cooldown=cooldown)

    tick = flight.tick + 1
    gate = gate_ahead(tick)
    x, top = gate_x(gate, tick), gaps[gate]
    struck = x < _REACHED_X and (y < top or y + BIRD_SIZE > top + GAP)
    if struck or y > LOWEST_Y:
        return Flight(tick, min(y, LOWEST_Y), max(v, 0), cooldown, flight.score, "gate" if struck else "ground")
    score = flight.score + (x == BIRD_X)
    return Flight(tick, y, v, cooldown, score, "finish" if score == len(gaps) else None)
