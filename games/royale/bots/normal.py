"""The default bot, which plays to win."""

from games.chance import Chance
from games.interface import Json
from games.royale.bots.emotes import emote_after_kill
from games.royale.bots.footwork import circle, dodge
from games.royale.bots.plans import Intent, Plan, make_plan, safe_ring
from games.royale.bots.sight import Enemy, Point, angle_to, can_hit, velocity, visible_enemies
from games.royale.bots.styles import STYLES
from games.royale.geometry import TURN, along
from games.royale.ground import CRATE, in_bounds, ring_of, tile_at
from games.royale.heroes import AMMO, BRUISER, DASHER, SCATTER, TAMER
from games.royale.routes import follow
from games.royale.world import Hero, World

_PLANS_EVERY, _STEERS_EVERY, _AIMS_EVERY = 10, 2, 4
_CRATE_RANGE = 900
_CORNERED_TICKS = 50


class NormalBot:
    """Plays one seat. It remembers only its latest plan and sightings, so a new one can take over on any tick."""

    def __init__(self, seat: int) -> None:
        self._seat, self._chance = seat, Chance(seat)
        self._plan: Plan | None = None
        self._seen: list[Enemy] = []
        self._side = 1

    def __call__(self, world: World) -> Json | None:
        hero = world.heroes[self._seat]
        # Offset by seat, so that the bots do not all think on the same tick.
        phase = world.tick + self._seat
        action = emote_after_kill(world, self._seat, self._chance)
        if phase % _STEERS_EVERY:
            return action or None
        before, self._seen = self._seen, visible_enemies(world, hero)
        if not self._plan or phase % _PLANS_EVERY == 0:
            retreating = self._plan is not None and self._plan.intent is Intent.RETREAT
            self._plan = make_plan(world, hero, self._seen, retreating)
            if not self._chance.below(3):
                self._side = -self._side
        if (move := dodge(world, hero) or self._move(world, hero, self._plan)) != hero.move:
            action["move"] = list(move)
        if phase % _AIMS_EVERY == 0:
            action |= self._cast(world, hero, self._plan) or self._attack(world, hero, self._plan, before)
        return action or None

    def _move(self, world: World, hero: Hero, plan: Plan) -> Point:
        here = hero.x, hero.y
        if plan.intent is Intent.FIGHT and self._seen:
            if can_hit(world.tiles, here, self._seen[0].at, STYLES[hero.kind.name].fires_within):
                return circle(world, hero, self._seen[0], self._side)
        elif plan.intent is Intent.BREAK_CRATE and can_hit(world.tiles, here, plan.goal, _CRATE_RANGE):
            return 0, 0
        route, dx, dy = follow(plan.route, *here, plan.goal)
        self._plan = plan._replace(route=route)
        return dx, dy

    def _attack(self, world: World, hero: Hero, plan: Plan, before: list[Enemy]) -> Json:
        here, style = (hero.x, hero.y), STYLES[hero.kind.name]
        if not hero.ammo or world.tick + 1 - max(hero.attacked_at, hero.cast_at) < style.pause:
            return {}
        for enemy in self._seen if _is_fighting(world, hero, plan) else ():
            if can_hit(world.tiles, here, enemy.at, style.fires_within):
                return {"attack": self._lead(hero, enemy, before)}
        if plan.intent is Intent.BREAK_CRATE and world.tiles[tile_at(*plan.goal)] == CRATE:
            spare = hero.ammo == AMMO or not self._seen or self._seen[0].distance > 3000
            if spare and can_hit(world.tiles, here, plan.goal, _CRATE_RANGE):
                return {"attack": angle_to(here, plan.goal)}
        return {}

    def _lead(self, hero: Hero, enemy: Enemy, before: list[Enemy]) -> int:
        """Aim at about where the enemy will be when the shot arrives."""
        dx, dy = velocity(enemy, before, _STEERS_EVERY)
        ticks = enemy.distance / hero.kind.volley.speed * (70 + self._chance.below(41)) / 100
        ahead = round(enemy.at[0] + dx * ticks), round(enemy.at[1] + dy * ticks)
        error = STYLES[hero.kind.name].aim_error
        return (angle_to((hero.x, hero.y), ahead) + self._chance.below(2 * error + 1) - error) % TURN

    def _cast(self, world: World, hero: Hero, plan: Plan) -> Json:
        if hero.charge < hero.kind.super_cost or not self._seen:
            return {}
        here, enemy, kind = (hero.x, hero.y), self._seen[0], hero.kind
        angle, fighting = angle_to(here, enemy.at), plan.intent is Intent.FIGHT
        if not _is_fighting(world, hero, plan):
            return {}
        if kind is SCATTER:
            ready = world.tick - hero.attacked_at >= STYLES[kind.name].pause
            return {"cast": angle} if ready and can_hit(world.tiles, here, enemy.at, 3500) else {}
        if kind is TAMER:
            has_pet = any(pet.seat == hero.seat for pet in world.pets)
            return {"cast": angle} if enemy.distance < 3500 and not has_pet else {}
        escaping = plan.intent in (Intent.RETREAT, Intent.AVOID)
        if escaping or (kind is DASHER and enemy.distance < 1500):
            angle = (angle + TURN // 2) % TURN
        elif not (kind is BRUISER and fighting and 2000 < enemy.distance < 3500):
            return {}
        end = along(*here, angle, kind.super_reach)
        return {"cast": angle} if in_bounds(*end) and ring_of(tile_at(*end)) >= safe_ring(world) else {}


def _is_fighting(world: World, hero: Hero, plan: Plan) -> bool:
    """Whether to fire at enemies. A bot that wants no fight only fires back, since firing stops healing and hiding."""
    return plan.intent is Intent.FIGHT or world.tick - hero.hurt_at < _CORNERED_TICKS
