"""The heroes' super abilities: casting them, and the leaps and dashes that follow."""

from games.royale.geometry import along
from games.royale.ground import COLUMNS, WALL, fits, in_bounds, nearest_fit, tile_at
from games.royale.heroes import BRUISER, DASH_TICKS, DASHER, LEAP_TICKS, SCATTER, STORM, TAMER
from games.royale.shots import fire
from games.royale.world import Event, Hero, Pet, Rush, World

_DASH_PARTS = 8
"""The sub-steps in each tick of a dash, so that it ends close to what stops it."""


def cast(world: World, hero: Hero, angle: int) -> None:
    x, y = along(hero.x, hero.y, angle, hero.kind.super_reach)
    if hero.charge < hero.kind.super_cost or (hero.kind in (TAMER, BRUISER) and not in_bounds(x, y)):
        return
    hero.charge, hero.cast_at, hero.facing = 0, world.tick, angle
    world.events.append(Event("cast", hero.x, hero.y, subject=hero))
    if hero.kind is SCATTER:
        fire(world, hero, STORM, angle)
    elif hero.kind is TAMER:
        others = [pet for pet in world.pets if pet.seat != hero.seat]
        world.pets = sorted([*others, Pet(hero.seat, *nearest_fit(world.tiles, x, y), world.tick)], key=_seat)
    else:
        hero.rush = Rush(hero.x, hero.y, angle, world.tick)


def advance_rush(world: World, hero: Hero, rush: Rush) -> None:
    (_dash if hero.kind is DASHER else _leap)(world, hero, rush, world.tick - rush.began + 1)


def is_airborne(hero: Hero) -> bool:
    return hero.rush is not None and hero.kind is BRUISER


def _leap(world: World, hero: Hero, rush: Rush, ticks: int) -> None:
    hero.x, hero.y = along(rush.x, rush.y, rush.angle, hero.kind.super_reach * ticks // LEAP_TICKS)
    if ticks == LEAP_TICKS:
        middle = tile_at(hero.x, hero.y)
        for tile in (middle + down * COLUMNS + right for down in (-1, 0, 1) for right in (-1, 0, 1)):
            if world.tiles[tile] == WALL:
                world.clear(tile)
        hero.x, hero.y = nearest_fit(world.tiles, hero.x, hero.y)
        hero.rush = None
        world.events.append(Event("land", hero.x, hero.y, subject=hero))


def _dash(world: World, hero: Hero, rush: Rush, ticks: int) -> None:
    for part in range((ticks - 1) * _DASH_PARTS + 1, ticks * _DASH_PARTS + 1):
        x, y = along(rush.x, rush.y, rush.angle, hero.kind.super_reach * part // (DASH_TICKS * _DASH_PARTS))
        if not fits(world.tiles, x, y):
            hero.rush = None
            return
        hero.x, hero.y = x, y
    if ticks == DASH_TICKS:
        hero.rush = None


def _seat(pet: Pet) -> int:
    return pet.seat
