"""The easy bot, which walks straight at the nearest enemy and never dodges or retreats."""

from collections.abc import Iterable

from games.chance import Chance
from games.interface import Json
from games.royale.bots.emotes import emote_after_kill
from games.royale.bots.sight import angle_to, can_hit, tiles_with
from games.royale.geometry import TURN, squared
from games.royale.ground import COLUMNS, CRATE, ROWS, TILE, centre_of, is_solid, ring_of, tile_at
from games.royale.heroes import BRUISER
from games.royale.routes import Route, find_route, follow
from games.royale.world import Hero, World

_PLANS_EVERY, _ATTACKS_EVERY, _SIDESTEP_TICKS = 20, 10, 10
_CHASES_WITHIN = 5000
_OPENING_TICKS, _OPENING_WITHIN = 500, 1200
"""How long bots loot at the start, and their chasing range meanwhile.

Neighbours start within the usual range, so otherwise half of them would be out in six seconds.
"""
_AIM_ERROR = 12
"""The largest aiming error, in half degrees either way. A bot with perfect aim is no fun to play against."""
_INNERMOST_RING = ROWS // 2 - 1
_BY_RING = sorted(range(COLUMNS * ROWS), key=ring_of, reverse=True)


class EasyBot:
    """Plays one seat: flees the poison, chases enemies, collects cubes and breaks crates."""

    def __init__(self, seat: int) -> None:
        self._seat, self._chance = seat, Chance(seat)
        self._prey: int | None = None
        self._goal: tuple[int, int] | None = None
        self._route: Route = ()
        self._fleeing = False
        self._sidestep, self._sidestep_until = (0, 0), 0
        self._was_at = 0, 0

    def __call__(self, world: World) -> Json | None:
        hero = world.heroes[self._seat]
        action: Json = {}
        # Offset by seat, so that the bots do not all plan on the same tick.
        phase = world.tick + 2 * self._seat
        if phase % _PLANS_EVERY == 0 or world.tick == 0:
            self._plan(world, hero)
        target = self._target(world)
        if (move := self._move(world, hero, target)) != hero.move:
            action["move"] = list(move)
        if phase % _ATTACKS_EVERY == 0 and target:
            action |= self._attack(world, hero, target)
        action |= emote_after_kill(world, self._seat, self._chance)
        return action or None

    def _plan(self, world: World, hero: Hero) -> None:
        seen = [each for each in world.alive() if each is not hero and not each.hidden]
        prey = min(seen, key=lambda each: squared(each.x - hero.x, each.y - hero.y), default=None)
        looting = world.tick < _OPENING_TICKS and world.tick - hero.hurt_at > 3 * _PLANS_EVERY
        if prey and squared(prey.x - hero.x, prey.y - hero.y) > (_OPENING_WITHIN if looting else _CHASES_WITHIN) ** 2:
            prey = None
        self._prey = prey.seat if prey else None
        self._fleeing = world.is_poisoned(hero.x, hero.y)
        if not self._fleeing:
            if prey and self._head_for(world, hero, [(prey.x, prey.y)]):
                return
            crates = (centre_of(tile) for tile in tiles_with(world.tiles, CRATE))
            if self._head_for(world, hero, world.cubes) or self._head_for(world, hero, crates):
                return
        middle = [tile for tile in _BY_RING[:120] if not is_solid(world.tiles, tile)]
        inmost = [tile for tile in middle if ring_of(tile) >= min(_INNERMOST_RING, ring_of(middle[0]))]
        self._route = find_route(world.tiles, tile_at(hero.x, hero.y), inmost)
        self._goal = centre_of(self._route[0]) if self._route else None

    def _head_for(self, world: World, hero: Hero, points: Iterable[tuple[int, int]]) -> bool:
        """Set a route to the nearest reachable point outside the poison, and return whether there is one."""
        here, goals = tile_at(hero.x, hero.y), {tile_at(*at): at for at in points if not world.is_poisoned(*at)}
        self._route = find_route(world.tiles, here, goals) if goals else ()
        self._goal = goals.get(self._route[0] if self._route else here)
        return self._goal is not None

    def _target(self, world: World) -> tuple[int, int] | None:
        if self._prey is not None and not (prey := world.heroes[self._prey]).place and not prey.hidden:
            return prey.x, prey.y
        return self._goal if self._goal and world.tiles[tile_at(*self._goal)] == CRATE else None

    def _move(self, world: World, hero: Hero, target: tuple[int, int] | None) -> tuple[int, int]:
        blocked, self._was_at = hero.move != (0, 0) and (hero.x, hero.y) == self._was_at, (hero.x, hero.y)
        if blocked and world.tick >= self._sidestep_until:
            side = self._chance.pick((1, -1))
            self._sidestep = (0, side) if hero.move[0] else (side, 0)
            self._sidestep_until = world.tick + _SIDESTEP_TICKS
        if world.tick < self._sidestep_until:
            return self._sidestep
        close = max(TILE + TILE // 2, hero.kind.volley.reach // 2)
        if not self._goal or (target and not self._fleeing and can_hit(world.tiles, (hero.x, hero.y), target, close)):
            return 0, 0
        self._route, dx, dy = follow(self._route, hero.x, hero.y, self._goal)
        return dx, dy

    def _attack(self, world: World, hero: Hero, target: tuple[int, int]) -> Json:
        dx, dy = target[0] - hero.x, target[1] - hero.y
        # It stands still for a crate, so it takes better aim.
        error = self._chance.below(2 * _AIM_ERROR + 1) - _AIM_ERROR if self._prey is not None else 0
        angle = (angle_to((hero.x, hero.y), target) + error) % TURN
        action: Json = {}
        if (in_range := can_hit(world.tiles, (hero.x, hero.y), target, hero.kind.volley.reach)) and hero.ammo:
            action["attack"] = angle
        # A leap would overshoot a close target.
        worth_it = 2000**2 < squared(dx, dy) < 4000**2 if hero.kind is BRUISER else in_range
        if worth_it and self._prey is not None and not self._fleeing and hero.charge >= hero.kind.super_cost:
            action["cast"] = angle
        return action
