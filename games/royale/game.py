"""Arena Royale's implementation of the game interface."""

from collections.abc import Callable, Sequence
from dataclasses import asdict
from types import MappingProxyType
from typing import Any

from games.bilingual import Bilingual
from games.chance import Chance
from games.house_names import EASY
from games.interface import Action, BadSetupError, Game, Json, Ranking, Result, Timing, Turn
from games.royale.bots.easy import EasyBot
from games.royale.bots.normal import NormalBot
from games.royale.geometry import TURN
from games.royale.ground import COLUMNS, tiles_of
from games.royale.heroes import EMOTES, KINDS, STORM
from games.royale.maps import MAPS
from games.royale.rules import advance, begin
from games.royale.trophies import FULL_ROOM, trophies_by_place, trophies_of, trophy_table
from games.royale.views import full_view, live_view
from games.royale.world import Hero, World

TICK_MS = 50
_FEWEST_STEPS = 100
_HEROES = {name: asdict(kind) for name, kind in KINDS.items()}


def _below(limit: int) -> Callable[[Any], bool]:
    return lambda value: type(value) is int and 0 <= value < limit


def _is_move(value: Any) -> bool:
    return type(value) is list and len(value) == 2 and all(type(part) is int and abs(part) <= 1 for part in value)


_PARTS = {
    "move": (_is_move, "two of -1, 0 and 1", "两个数，各为 -1、0 或 1"),
    "attack": (_below(TURN), f"an angle from 0 to {TURN - 1}", f"角度，范围为 0 到 {TURN - 1}"),
    "cast": (_below(TURN), f"an angle from 0 to {TURN - 1}", f"角度，范围为 0 到 {TURN - 1}"),
    "emote": (_below(len(EMOTES)), f"a number from 0 to {len(EMOTES) - 1}", f"整数，范围为 0 到 {len(EMOTES) - 1}"),
    "n": (_below(1_000_000), "a number below a million", "小于一百万的整数"),
}


def _rows(map_name: str) -> list[str]:
    tiles = tiles_of(map_name).decode()
    return [tiles[start : start + COLUMNS] for start in range(0, len(tiles), COLUMNS)]


class Royale(Game[World]):
    """Two to ten heroes fight in real time until one is left."""

    name = "royale"
    rules = 2
    seats, fewest_seats = 10, 2
    timing, ranking = Timing.TICKS, Ranking.TROPHIES
    resigns = hides = True
    characters = tuple(KINDS)
    pilots = MappingProxyType({EASY + name: EasyBot for name in KINDS} | dict.fromkeys(KINDS, NormalBot))
    menu = MappingProxyType({"map": {name: _rows(name) for name in MAPS}, "heroes": _HEROES, "trophies": FULL_ROOM})

    def start(self, seed: int, seats: int, options: Json) -> World:
        if not 2 <= seats <= self.seats:
            raise BadSetupError(f"the arena has 2 to {self.seats} seats", f"竞技场有 2 到 {self.seats} 个座位")
        if options.keys() - {"map", "characters"}:
            raise BadSetupError("the arena's options are 'map' and 'characters'", "竞技场的选项只有 map 和 characters")
        chance = Chance(seed)
        map_name = options.get("map", chance.pick(list(MAPS)))
        if map_name not in list(MAPS):
            raise BadSetupError(f"the maps are {', '.join(MAPS)}", f"地图只能是 {'、'.join(MAPS)}")
        names = options.get("characters", [self.characters[seat % len(KINDS)] for seat in range(seats)])
        if type(names) is not list or len(names) != seats or any(name not in self.characters for name in names):
            raise BadSetupError(f"each seat needs one of {', '.join(KINDS)}", f"每个座位需要 {'、'.join(KINDS)} 之一")
        return begin(chance, map_name, [KINDS[name] for name in names])

    def turn(self, state: World) -> Turn:
        return Turn(tuple(hero.seat for hero in state.heroes if not hero.place), TICK_MS, TICK_MS)

    def check(self, state: World, seat: int, action: Action) -> str | None:
        if type(action) is not dict or not action.keys() <= _PARTS.keys():
            return Bilingual(
                f"an action is an object with any of {', '.join(_PARTS)}",
                f"操作应是一个对象，键只能是 {'、'.join(_PARTS)}",
            )
        for key, value in action.items():
            is_valid, english, chinese = _PARTS[key]
            if not is_valid(value):
                return Bilingual(f"{key} is {english}", f"{key} 应是{chinese}")
        return None

    def merge(self, earlier: Action, later: Action) -> Action:
        return earlier | later

    def step(self, state: World, actions: Sequence[Action | None]) -> World:
        return advance(state, actions)

    def result(self, state: World) -> Result | None:
        if len(state.alive()) > 1:
            return None
        places = tuple(hero.place or 1 for hero in state.heroes)
        causes = tuple(hero.hurt_by[0] if hero.place and hero.hurt_by else None for hero in state.heroes)
        return Result(places, tuple(self._trophies(state, hero) for hero in state.heroes), causes, state.tick)

    def counts(self, result: Result) -> bool:
        return result.steps >= _FEWEST_STEPS

    def scene(self, state: World) -> Json:
        characters = [hero.kind.name for hero in state.heroes]
        facts = {"heroes": _HEROES, "storm": asdict(STORM), "trophies": self._trophy_table(len(characters))}
        return {"map": state.map, "tiles": _rows(state.map), "characters": characters, **facts}

    def view(self, state: World, viewer: int | None) -> Json:
        view = live_view(state, viewer)
        if viewer is not None and (hero := state.heroes[viewer]).place:
            return view | {"earned": self._trophies(state, hero)}
        return view

    def replay_view(self, state: World) -> Json:
        return full_view(state)

    def _trophy_table(self, seats: int) -> tuple[int, ...]:
        return trophy_table(seats)

    def _trophies(self, state: World, hero: Hero) -> int:
        return trophies_of(state, hero)


class _FirstRules(Royale):
    """Rules 1, under which a room of any size earned the trophies of a full one."""

    rules, earlier_versions = 1, ()

    def _trophy_table(self, seats: int) -> tuple[int, ...]:
        return FULL_ROOM

    def _trophies(self, state: World, hero: Hero) -> int:
        return trophies_by_place(hero)


Royale.earlier_versions = (_FirstRules(),)
