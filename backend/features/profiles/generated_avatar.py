"""Draws the default avatar from a user's id: a snake on a coloured tile."""

import colorsys
import io
from functools import lru_cache

from PIL import Image, ImageDraw

from games.chance import Chance

SIZE = 128
_DRAWN = SIZE * 3  # Drawn large and shrunk, because Pillow does not smooth edges.
_GRID = 3
_PITCH = _DRAWN * 0.21
_RADIUS = _PITCH * 0.38


@lru_cache(maxsize=1024)
def draw_avatar(user_id: int) -> bytes:
    chance = Chance(user_id)
    hue = user_id * 0.618034 % 1  # The golden ratio keeps neighbouring ids far apart in colour.
    image = Image.new("RGB", (_DRAWN, _DRAWN), _colour(hue, 0.86))
    pen, skin = ImageDraw.Draw(image), _colour(hue, 0.36)
    points = [(_DRAWN / 2 + (x - 1) * _PITCH, _DRAWN / 2 + (y - 1) * _PITCH) for x, y in _path(chance)]
    pen.line(points, skin, round(2 * _RADIUS))
    for point in points:
        pen.circle(point, _RADIUS, skin)
    x, y = points[0]
    pen.circle((x, y), _RADIUS * 1.35, skin)
    for side in (-1, 1):
        eye = x + side * _RADIUS * 0.55
        pen.circle((eye, y - _RADIUS * 0.15), _RADIUS * 0.45, "white")
        pen.circle((eye, y - _RADIUS * 0.05), _RADIUS * 0.24, "#16202b")
    file = io.BytesIO()
    image.reduce(_DRAWN // SIZE).save(file, "PNG")
    return file.getvalue()


def _colour(hue: float, lightness: float) -> tuple[int, ...]:
    return tuple(round(255 * part) for part in colorsys.hls_to_rgb(hue, lightness, 0.62))


def _path(chance: Chance) -> list[tuple[int, int]]:
    """Return the snake's cells, head first: a random walk that never crosses itself."""
    cells = [(x, y) for x in range(_GRID) for y in range(_GRID)]
    path = [chance.pick(cells)]
    while steps := [
        (x, y) for x, y in cells if (x, y) not in path and abs(x - path[-1][0]) + abs(y - path[-1][1]) == 1
    ]:
        path.append(chance.pick(steps))
    return path
