"""The views sent to players and spectators. Objects are sent as lists, to keep twenty frames a second small."""

from collections.abc import Callable
from typing import Any

from games.interface import Json
from games.royale.geometry import along
from games.royale.heroes import EMOTE_TICKS
from games.royale.world import Hero, Pet, World

FEED_TICKS = 36
WALKING, HIDDEN, ATTACKING = 1, 2, 4
_ATTACK_POSE_TICKS = 6


def live_view(world: World, seat: int | None) -> Json:
    if world.public_view is None:
        world.public_view = _view(world, lambda body: not body.hidden)
    if seat is None or (hero := world.heroes[seat]).place:
        return world.public_view
    in_hiding = hero.hidden or any(pet.hidden for pet in world.pets if pet.seat == seat)
    seen = _view(world, lambda body: not body.hidden or body.seat == seat) if in_hiding else world.public_view
    you = {
        "ammo": hero.ammo,
        "reloading": hero.reloading,
        "cooldown": max(0, hero.attacked_at + hero.kind.cooldown - world.tick),
        "charge": hero.charge,
        "move": hero.move,
        "heard": hero.last_input,
    }
    return seen | {"you": you}


def full_view(world: World) -> Json:
    return _view(world, lambda body: True)


def _view(world: World, sees: Callable[[Hero | Pet], bool]) -> Json:
    return {
        "poison": world.poison_rings(),
        "heroes": [_hero(world, hero) for hero in world.heroes if not hero.place and sees(hero)],
        "pets": [(pet.seat, pet.x, pet.y, pet.hp, int(pet.hidden)) for pet in world.pets if sees(pet)],
        "shots": [
            (
                shot.id,
                shot.seat,
                *along(shot.x, shot.y, shot.angle, shot.flown),
                shot.angle,
                int(shot.volley.breaks_walls),
            )
            for shot in world.shots
        ],
        "cubes": world.cubes,
        "cracked": list(world.crate_hp.items()),
        "cleared": world.cleared,
        "events": [
            (
                event.kind,
                event.x,
                event.y,
                event.amount,
                event.subject.seat if isinstance(event.subject, Hero) else None,
            )
            for event in world.events
            if not event.subject or sees(event.subject)
        ],
        "feed": [
            (hero.seat, *hero.hurt_by)
            for hero in world.heroes
            if hero.place and hero.hurt_by and world.tick - hero.out_at < FEED_TICKS
        ],
        "places": [hero.place for hero in world.heroes],
    }


def _hero(world: World, hero: Hero) -> tuple[Any, ...]:
    attacking = world.tick - max(hero.attacked_at, hero.cast_at) < _ATTACK_POSE_TICKS
    pose = WALKING * (hero.move != (0, 0)) + HIDDEN * hero.hidden + ATTACKING * attacking
    rushed = world.tick - hero.rush.began + 1 if hero.rush else 0
    emote = hero.emote[0] if world.tick - hero.emote[1] < EMOTE_TICKS else -1
    return hero.seat, hero.x, hero.y, hero.facing, hero.hp, hero.max_hp, hero.cubes, pose, rushed, emote
