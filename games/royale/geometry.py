"""Whole-number angles and distances. An angle is in half degrees, clockwise from the right."""

import math

TURN = 720
_SCALE = 10_000
# No value lies near enough to a half for machines to round it differently; a test checks their sum.
SINES = tuple(round(_SCALE * math.sin(2 * math.pi * angle / TURN)) for angle in range(TURN))


def divide(amount: int, by: int) -> int:
    """Divide, rounding toward zero."""
    return amount // by if amount >= 0 else -(-amount // by)


def along(x: int, y: int, angle: int, distance: int) -> tuple[int, int]:
    """Return the point at `distance` from (x, y) in the direction `angle`."""
    cosine, sine = SINES[(angle + TURN // 4) % TURN], SINES[angle]
    return x + divide(cosine * distance, _SCALE), y + divide(sine * distance, _SCALE)


def squared(dx: int, dy: int) -> int:
    return dx * dx + dy * dy


def sign(amount: int) -> int:
    return (amount > 0) - (amount < 0)
