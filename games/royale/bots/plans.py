"""Where the default bot goes next: out of the poison's way, into cover, after an enemy, or for loot."""

import math
from collections.abc import Iterable
from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple

from games.royale.bots.sight import Enemy, Point, is_on_screen, tiles_with
from games.royale.bots.styles import STYLES
from games.royale.geometry import TURN, along
from games.royale.ground import (
    BUSH,
    COLUMNS,
    CRATE,
    OUTSIDE,
    ROWS,
    centre_of,
    in_bounds,
    is_solid,
    ring_of,
    tile_at,
)
from games.royale.routes import Route, find_route
from games.royale.world import TICKS_A_RING, Hero, World

_POISON_WARNING_TICKS = 160
_INNERMOST_RING = ROWS // 2 - 1
_RINGS = [ring_of(tile) for tile in range(COLUMNS * ROWS)]
_MIDDLE = [tile for tile, ring in enumerate(_RINGS) if ring == _INNERMOST_RING and abs(tile % COLUMNS - 24.5) < 2]
_RETREATS_BELOW, _RETURNS_ABOVE = 0.45, 0.85
"""Shares of full health."""
_LOOTING_TICKS = (500, 2100, 1500, 2400, 1000)
"""How long the bots of each seat in turn loot and avoid fights. These differ, so that the fights are spread out."""
_UNDER_ATTACK_TICKS = 40
_TOO_CLOSE, _WARY_WITHIN, _SAFE_DISTANCE, _COVER_WITHIN = 1500, 2400, 3600, 2100
_LAST_STAND_TICK = 3600
_FEW_LEFT = 3
_BUSH_BONUS = 700
"""How much nearer to enemies a bush may be than open ground, and still be the better place to retreat to."""
_AMBUSH_TICKS, _AMBUSH_EVERY = 160, 480


class Intent(Enum):
    FIGHT = auto()
    RETREAT = auto()
    AVOID = auto()
    BREAK_CRATE = auto()
    WALK = auto()


class Plan(NamedTuple):
    intent: Intent
    goal: Point
    route: Route


def safe_ring(world: World) -> int:
    """Return the outermost ring of tiles that the poison will leave alone for a while yet."""
    return min(_INNERMOST_RING, 1 + (world.tick + _POISON_WARNING_TICKS) // TICKS_A_RING)


def make_plan(world: World, hero: Hero, enemies: list[Enemy], was_retreating: bool) -> Plan:
    here = hero.x, hero.y
    if ring_of(tile_at(*here)) < safe_ring(world):
        return _to_middle(world, hero)
    cubes = [cube for cube in world.cubes if is_on_screen(hero, *cube)]
    health = hero.hp / hero.max_hp
    if health < (_RETURNS_ABOVE if was_retreating else _RETREATS_BELOW) and not _can_finish(hero, enemies):
        return _take_cover(world, hero, Intent.RETREAT, enemies)
    within_reach = [cube for cube in cubes if math.dist(here, cube) < _TOO_CLOSE]
    return (
        _head_for(world, hero, Intent.WALK, _uncontested(here, within_reach, enemies))
        or _meet(world, hero, enemies)
        or _head_for(world, hero, Intent.WALK, _uncontested(here, cubes, enemies))
        or _head_for(world, hero, Intent.BREAK_CRATE, _uncontested(here, _centres(world.tiles, CRATE), enemies))
        or _ambush(world, hero)
        or _to_middle(world, hero)
    )


def _odds(hero: Hero, enemy: Enemy) -> float:
    """Return the hero's strength over the enemy's, from their kinds, health and cubes."""
    danger = STYLES[enemy.kind.name].danger if enemy.kind else 0.5
    return hero.hp * STYLES[hero.kind.name].danger / (enemy.hp * danger) * 1.1 ** (hero.cubes - enemy.cubes)


def _uncontested(here: Point, points: list[Point], enemies: list[Enemy]) -> list[Point]:
    """Return the points that no enemy is near, or that the hero is much nearer to."""
    return [
        at
        for at in points
        if all(math.dist(each.at, at) > min(_SAFE_DISTANCE, 2 * math.dist(here, at)) for each in enemies)
    ]


def _can_finish(hero: Hero, enemies: list[Enemy]) -> bool:
    return bool(enemies) and enemies[0].distance < hero.kind.volley.reach and _odds(hero, enemies[0]) > 1.3


def _meet(world: World, hero: Hero, enemies: list[Enemy]) -> Plan | None:
    """Fight the nearest enemy or keep away from it. Return None if it can be ignored."""
    if not enemies:
        return None
    enemy = enemies[0]
    if world.tick > _LAST_STAND_TICK or (len(world.alive()) <= _FEW_LEFT and world.tick > min(_LOOTING_TICKS)):
        needed = 0.0
    elif world.tick - hero.hurt_at < _UNDER_ATTACK_TICKS and enemy.distance < hero.kind.volley.reach:
        needed = 0.7
    else:
        needed = 3.0 if world.tick < _LOOTING_TICKS[hero.seat % len(_LOOTING_TICKS)] else 0.9
    if _odds(hero, enemy) >= needed:
        return _head_for(world, hero, Intent.FIGHT, [enemy.at])
    threatened = enemy.distance < _WARY_WITHIN or world.tick - hero.hurt_at < _UNDER_ATTACK_TICKS
    return _take_cover(world, hero, Intent.AVOID, enemies) if threatened else None


def _take_cover(world: World, hero: Hero, intent: Intent, enemies: list[Enemy]) -> Plan:
    here, safe = (hero.x, hero.y), safe_ring(world)
    bushes = [at for at in _centres(world.tiles, BUSH) if math.dist(here, at) < _COVER_WITHIN]
    around = (along(*here, angle, _TOO_CLOSE) for angle in range(0, TURN, TURN // 12))
    open_ground = [at for at in around if in_bounds(*at) and not is_solid(world.tiles, tile_at(*at))]

    def safety(at: Point) -> float:
        # Halfway there counts too, or the way to a far bush could lead past the enemy.
        halfway = (here[0] + at[0]) / 2, (here[1] + at[1]) / 2
        gaps = (math.dist(at, each.at) + math.dist(halfway, each.at) for each in enemies)
        gap = min(min(gaps, default=math.inf) / 2, _SAFE_DISTANCE)
        return gap + _BUSH_BONUS * (world.tiles[tile_at(*at)] == BUSH) - math.dist(here, at) / 10

    places = [at for at in (here, *bushes, *open_ground) if _RINGS[tile_at(*at)] >= safe]
    return _head_for(world, hero, intent, [max(places, key=safety)]) or Plan(intent, here, ())


def _ambush(world: World, hero: Hero) -> Plan | None:
    """Wait in the nearest bush, but only now and then, so that the last heroes still meet."""
    if (world.tick + hero.seat * _AMBUSH_TICKS) % _AMBUSH_EVERY >= _AMBUSH_TICKS:
        return None
    return _head_for(world, hero, Intent.WALK, _centres(world.tiles, BUSH))


def _to_middle(world: World, hero: Hero) -> Plan:
    goals = [tile for tile in _MIDDLE if not is_solid(world.tiles, tile)]
    start = tile_at(hero.x, hero.y)
    outside_poison = _without_poison(world.tiles, world.poison_rings())
    route = find_route(outside_poison, start, goals) or find_route(world.tiles, start, goals)
    return Plan(Intent.WALK, centre_of(route[0] if route else start), route)


def _head_for(world: World, hero: Hero, intent: Intent, points: Iterable[Point]) -> Plan | None:
    """Return a plan to reach the nearest of the points without nearing the poison, or None if there is no way."""
    start, safe = tile_at(hero.x, hero.y), safe_ring(world)
    goals = {tile: at for at in points if _RINGS[tile := tile_at(*at)] >= safe}
    route = find_route(_without_poison(world.tiles, safe), start, goals) if goals else ()
    goal = goals.get(route[0] if route else start)
    return Plan(intent, goal, route) if goal else None


@lru_cache(maxsize=256)
def _centres(tiles: bytes, kind: int) -> list[Point]:
    return [centre_of(tile) for tile in tiles_with(tiles, kind)]


@lru_cache(maxsize=256)
def _without_poison(tiles: bytes, rings: int) -> bytes:
    return bytes(OUTSIDE if ring < rings else kind for kind, ring in zip(tiles, _RINGS, strict=True))
