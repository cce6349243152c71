"""How the default bot steps in a fight: aside from shots, and round its enemy at the range that suits its hero."""

import math

from games.royale.bots.plans import safe_ring
from games.royale.bots.sight import Enemy, Point, is_on_screen
from games.royale.bots.styles import STYLES
from games.royale.geometry import TURN, along
from games.royale.ground import fits, ring_of, tile_at
from games.royale.shots import HIT_RADIUS
from games.royale.world import Hero, World

REACTION_TICKS = 5
"""How long a shot flies before a bot sees it: a quarter of a second, as for a person."""
_MISSES_ONE_IN = 3
_MOVES = [(dx, dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1) if dx or dy]
_STRIDE = 150


def dodge(world: World, hero: Hero) -> Point | None:
    """Return the step out of the path of a shot that is about to hit, or None if there is no such shot or step."""
    for shot in world.shots:
        if shot.seat == hero.seat or shot.flown < REACTION_TICKS * shot.volley.speed or not shot.id % _MISSES_ONE_IN:
            continue
        radians = shot.angle * math.tau / TURN
        cosine, sine, dx, dy = math.cos(radians), math.sin(radians), hero.x - shot.x, hero.y - shot.y
        ahead, aside = dx * cosine + dy * sine, dy * cosine - dx * sine
        in_path = abs(aside) < HIT_RADIUS + 50 and shot.flown < ahead < shot.volley.reach + HIT_RADIUS
        if in_path and is_on_screen(hero, *along(shot.x, shot.y, shot.angle, shot.flown)):
            gaps = {(x, y): abs(aside + (y * cosine - x * sine) * _STRIDE) for x, y in _open_moves(world, hero)}
            return max(gaps, key=gaps.__getitem__, default=None)
    return None


def circle(world: World, hero: Hero, enemy: Enemy, side: int) -> Point:
    """Return the step that keeps the hero's best range, and otherwise goes round the enemy: `side` is 1 or -1."""
    wanted = STYLES[hero.kind.name].best_range
    dx, dy = enemy.at[0] - hero.x, enemy.at[1] - hero.y

    def merit(move: Point) -> float:
        distance = math.hypot(dx - move[0] * _STRIDE, dy - move[1] * _STRIDE)
        sideways = side * (move[0] * dy - move[1] * dx) / (enemy.distance or 1)
        return sideways * _STRIDE / 2 - abs(distance - wanted)

    return max(_open_moves(world, hero), key=merit, default=(0, 0))


def _open_moves(world: World, hero: Hero) -> list[Point]:
    """Return the moves that lead neither into an obstacle nor further towards the poison."""
    outermost = min(safe_ring(world), ring_of(tile_at(hero.x, hero.y)))
    ends = ((move, hero.x + move[0] * _STRIDE, hero.y + move[1] * _STRIDE) for move in _MOVES)
    return [move for move, x, y in ends if fits(world.tiles, x, y) and ring_of(tile_at(x, y)) >= outermost]
