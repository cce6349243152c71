"""How a tamer's pet chases and bites enemies."""

from games.royale.geometry import squared
from games.royale.ground import tile_at, walk
from games.royale.heroes import PET_BITE, PET_REACH
from games.royale.routes import find_route, follow
from games.royale.shots import hurt
from games.royale.world import Event, Pet, World

_CHOOSES_EVERY, _BITES_EVERY = 20, 10


def advance_pet(world: World, pet: Pet) -> None:
    if (world.tick - pet.born) % _CHOOSES_EVERY == 0:
        _choose_prey(world, pet)
    prey = None if pet.prey is None else world.heroes[pet.prey]
    # Following a hidden hero would give it away.
    if not prey or prey.hp <= 0 or prey.hidden:
        return
    if squared(prey.x - pet.x, prey.y - pet.y) > PET_REACH**2:
        pet.route, dx, dy = follow(pet.route, pet.x, pet.y, (prey.x, prey.y))
        pet.x, pet.y = walk(world.tiles, pet.x, pet.y, dx, dy)
    elif world.tick - pet.bit_at >= _BITES_EVERY:
        pet.bit_at = world.tick
        world.events.append(Event("bite", pet.x, pet.y, subject=pet))
        hurt(world, prey, PET_BITE, "pet", pet.seat)


def _choose_prey(world: World, pet: Pet) -> None:
    enemies = (hero for hero in world.alive() if hero.seat != pet.seat and not hero.hidden)
    prey = min(enemies, key=lambda hero: squared(hero.x - pet.x, hero.y - pet.y), default=None)
    pet.prey = prey.seat if prey else None
    pet.route = find_route(world.tiles, tile_at(pet.x, pet.y), [tile_at(prey.x, prey.y)]) if prey else ()
