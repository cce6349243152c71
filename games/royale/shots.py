"""Firing and moving shots, and dealing damage."""

from games.royale.geometry import TURN, along, squared
from games.royale.ground import CRATE, WALL, centre_of, is_solid, tile_at
from games.royale.heroes import CRATE_HP, Volley
from games.royale.world import Event, Hero, Pet, Shot, World

HIT_RADIUS = 200
_SUB_STEP = 100


def fire(world: World, hero: Hero, volley: Volley, angle: int) -> None:
    first = angle - volley.apart * (volley.pellets - 1) // 2
    for pellet in range(volley.pellets):
        heading = (first + pellet * volley.apart) % TURN
        world.shots.append(Shot(world.shots_fired, hero.seat, hero.x, hero.y, heading, volley, hero.damage))
        world.shots_fired += 1


def advance_shots(world: World) -> None:
    bodies: list[Hero | Pet] = [*world.alive(), *world.pets]
    world.shots = [flown for shot in world.shots if (flown := _advance_shot(world, shot, bodies))]


def hurt(world: World, body: Hero | Pet, damage: int, cause: str, by: int | None) -> None:
    body.hp -= damage
    world.events.append(Event("hurt", body.x, body.y, damage, body))
    if isinstance(body, Hero):
        body.hurt_at, body.hurt_by = world.tick, (cause, by)
    if by is not None:
        _charge(world.heroes[by], damage)


def _advance_shot(world: World, shot: Shot, bodies: list[Hero | Pet]) -> Shot | None:
    """Move a shot for one tick. Return None if it hits something or reaches its range."""
    stride = min(shot.volley.speed, shot.volley.reach - shot.flown)
    x, y = along(shot.x, shot.y, shot.angle, shot.flown)
    span = stride + HIT_RADIUS + 1
    near = [body for body in bodies if abs(body.x - x) <= span and abs(body.y - y) <= span and body.seat != shot.seat]
    parts = -(-stride // _SUB_STEP)
    for part in range(1, parts + 1):
        x, y = along(shot.x, shot.y, shot.angle, shot.flown + stride * part // parts)
        if is_solid(world.tiles, tile := tile_at(x, y)):
            _hit_tile(world, shot, tile)
            return None
        for body in near:
            if body.hp > 0 and squared(body.x - x, body.y - y) <= HIT_RADIUS**2:
                hurt(world, body, shot.damage, "shot", shot.seat)
                return None
    return shot._replace(flown=shot.flown + stride) if shot.flown + stride < shot.volley.reach else None


def _hit_tile(world: World, shot: Shot, tile: int) -> None:
    if world.tiles[tile] == WALL and shot.volley.breaks_walls:
        world.clear(tile)
    elif world.tiles[tile] == CRATE:
        _charge(world.heroes[shot.seat], shot.damage)
        world.events.append(Event("crate", *centre_of(tile), shot.damage))
        world.crate_hp[tile] = world.crate_hp.get(tile, CRATE_HP) - shot.damage
        if world.crate_hp[tile] <= 0:
            del world.crate_hp[tile]
            world.clear(tile)
            world.cubes += (centre_of(tile),)


def _charge(hero: Hero, damage: int) -> None:
    if not hero.place:  # An eliminated hero's shots fly on, but it is shared with earlier states, so must not change.
        hero.charge = min(hero.kind.super_cost, hero.charge + damage)
