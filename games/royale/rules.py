"""One tick, as named stages. Heroes are eliminated only at its end, so those who die together share a place."""

from collections.abc import Sequence

from games.chance import Chance
from games.interface import RESIGN, Action, Json
from games.royale.geometry import TURN, squared
from games.royale.ground import BORDER, COLUMNS, centre_of, nearest_fit, tiles_of, walk
from games.royale.heroes import AMMO, CUBE_HP, RELOAD_TICKS, Kind
from games.royale.maps import SPAWNS
from games.royale.pets import advance_pet
from games.royale.shots import advance_shots, fire, hurt
from games.royale.supers import advance_rush, cast, is_airborne
from games.royale.world import Event, Hero, World

PICKUP_RADIUS = 200
HEAL_DELAY_TICKS, HEALS_EVERY, HEAL_PERCENT = 100, 20, 13
POISONS_EVERY, POISON_DAMAGE = 20, 1000
FACES_AIM_TICKS = 10
_FACINGS = {
    move: eighth * TURN // 8
    for eighth, move in enumerate([(1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1), (0, -1), (1, -1)])
}


def begin(chance: Chance, map_name: str, kinds: Sequence[Kind]) -> World:
    """Return the initial world, with the heroes spread evenly round the edge in random order."""
    first = chance.below(len(SPAWNS))
    spawns = [SPAWNS[(first + number * len(SPAWNS) // len(kinds)) % len(SPAWNS)] for number in range(len(kinds))]
    heroes = []
    for seat, kind in enumerate(kinds):
        column, row = spawns.pop(chance.below(len(spawns)))
        x, y = centre_of((row + BORDER) * COLUMNS + column + BORDER)
        heroes.append(Hero(seat, kind, x, y, kind.hp, kind.hp, kind.damage, facing=TURN // 4))
    return World(map_name, tiles_of(map_name), heroes)


def advance(before: World, actions: Sequence[Action | None]) -> World:
    world = before.next_tick()
    alive = world.alive()
    for hero in alive:
        _advance_hero(world, hero, actions[hero.seat])
    for pet in world.pets:
        advance_pet(world, pet)
    advance_shots(world)
    for hero in alive:
        if hero.hp > 0:
            _pick_up(world, hero)
            _poison_or_heal(world, hero)
    _eliminate(world, alive)
    _update_hidden(world)
    return world


def _advance_hero(world: World, hero: Hero, action: Action | None) -> None:
    if action == RESIGN:
        hero.hp, hero.hurt_by = 0, ("resigned", None)
        return
    if action:
        _apply_action(world, hero, action)
    if hero.rush:
        advance_rush(world, hero, hero.rush)
    elif hero.move != (0, 0):
        hero.x, hero.y = walk(world.tiles, hero.x, hero.y, *hero.move)
        if world.tick - max(hero.attacked_at, hero.cast_at) >= FACES_AIM_TICKS:
            hero.facing = _FACINGS[hero.move]
    _shoot(world, hero)
    _reload(world, hero)


def _apply_action(world: World, hero: Hero, action: Json) -> None:
    """Apply a player's action, ignoring any part that the hero cannot do just now."""
    if "move" in action:
        hero.move = action["move"][0], action["move"][1]
    if "emote" in action:
        hero.emote = action["emote"], world.tick
    if "n" in action:
        hero.last_input = action["n"], world.tick
    if "cast" in action and not hero.rush:
        cast(world, hero, action["cast"])
    if (
        "attack" in action
        and hero.ammo
        and world.tick - hero.attacked_at >= hero.kind.cooldown
        and not is_airborne(hero)
    ):
        hero.ammo -= 1
        hero.attacked_at, hero.aim, hero.facing = world.tick, action["attack"], action["attack"]


def _shoot(world: World, hero: Hero) -> None:
    kind = hero.kind
    volley, between = divmod(world.tick - hero.attacked_at, kind.between or 1)
    if volley < kind.volleys and not between and not is_airborne(hero):
        fire(world, hero, kind.volley, hero.aim)


def _reload(world: World, hero: Hero) -> None:
    just_emptied = hero.attacked_at == world.tick and hero.ammo == AMMO - 1 and not hero.reloading
    if hero.ammo < AMMO and not just_emptied:
        gained, hero.reloading = divmod(hero.reloading + 1, RELOAD_TICKS)
        hero.ammo += gained


def _pick_up(world: World, hero: Hero) -> None:
    near = [cube for cube in world.cubes if squared(cube[0] - hero.x, cube[1] - hero.y) <= PICKUP_RADIUS**2]
    if near and not is_airborne(hero):
        world.cubes = tuple(cube for cube in world.cubes if cube not in near)
        for cube in near:
            hero.cubes, hero.hp, hero.max_hp = hero.cubes + 1, hero.hp + CUBE_HP, hero.max_hp + CUBE_HP
            hero.damage = hero.damage * 11 // 10
            world.events.append(Event("cube", *cube, subject=hero))


def _poison_or_heal(world: World, hero: Hero) -> None:
    if world.tick % POISONS_EVERY == 0 and world.is_poisoned(hero.x, hero.y):
        hurt(world, hero, POISON_DAMAGE, "poison", None)
    calm = world.tick - max(hero.attacked_at, hero.cast_at, hero.hurt_at) - HEAL_DELAY_TICKS
    if hero.hp < hero.max_hp and calm >= 0 and calm % HEALS_EVERY == 0:
        gain = min(hero.max_hp - hero.hp, hero.max_hp * HEAL_PERCENT // 100)
        hero.hp += gain
        world.events.append(Event("heal", hero.x, hero.y, gain, hero))


def _eliminate(world: World, alive: list[Hero]) -> None:
    fallen = [hero for hero in alive if hero.hp <= 0]
    for hero in fallen:
        hero.place, hero.out_at, hero.hidden = len(alive) - len(fallen) + 1, world.tick, False
        world.cubes += (nearest_fit(world.tiles, hero.x, hero.y),)
        world.events.append(Event("out", hero.x, hero.y, subject=hero))
    world.pets = [pet for pet in world.pets if pet.hp > 0 and not world.heroes[pet.seat].place]


def _update_hidden(world: World) -> None:
    for hero in world.alive():
        hero.hidden = not is_airborne(hero) and world.is_covered(hero, max(hero.attacked_at, hero.cast_at))
    for pet in world.pets:
        pet.hidden = world.is_covered(pet, pet.bit_at)
