"""Formation Battle's implementation of the game interface."""

from collections.abc import Sequence
from types import MappingProxyType

from games.bilingual import Bilingual
from games.formation.armies import FIELD_HEIGHT, FIELD_WIDTH, FIGURE, FORMATIONS, KINDS, Army, Point
from games.formation.rules import CORPSE_TICKS, Battle, advance, line_up
from games.interface import Action, BadSetupError, Game, Json, Pilot, Result, Timing, Turn

_TICK_MS = 50
_TURN = Turn(seats=(), limit_ms=_TICK_MS, pace_ms=_TICK_MS)
_SCENE: Json = {
    "width": FIELD_WIDTH,
    "height": FIELD_HEIGHT,
    "figure": FIGURE,
    "corpse_ticks": CORPSE_TICKS,
    "units": [{"army": army.value, "kind": kind} for army in Army for kind in KINDS[army]],
}


def _idle_pilot(seat: int) -> Pilot[Battle]:
    return lambda battle: None


class Formation(Game[Battle]):
    """One player chooses both armies' formations, and then only watches."""

    name = "formation"
    rules = 1
    seats = 1
    timing = Timing.TICKS
    ranking = None
    pilots = MappingProxyType({"onlooker": _idle_pilot})
    menu = MappingProxyType(
        {"scene": _SCENE, "tick_ms": _TICK_MS}
        | {army.value: [{"name": name, "places": at} for name, at in FORMATIONS[army].items()] for army in Army}
    )

    def start(self, seed: int, seats: int, options: Json) -> Battle:
        if seats != self.seats:
            raise BadSetupError("formation has one seat", "这个游戏只有一个座位")
        if options.keys() - set(Army):
            raise BadSetupError("formation's only options are 'left' and 'right'", "选项只有 left 和 right")
        return line_up(seed, {army: _chosen_places(army, options) for army in Army})

    def turn(self, state: Battle) -> Turn:
        return _TURN

    def check(self, state: Battle, seat: int, action: Action) -> str | None:
        return Bilingual("a battle takes no actions", "战斗中不能操作")

    def step(self, state: Battle, actions: Sequence[Action | None]) -> Battle:
        return advance(state)

    def result(self, state: Battle) -> Result | None:
        """Return the result, whose cause names the winning army and whose score counts its survivors."""
        if not (winner := state.winner):
            return None
        return Result((1,), (sum(unit.died_at is None for unit in state.units),), (f"{winner}_won",), state.tick)

    def counts(self, result: Result) -> bool:
        return True

    def scene(self, state: Battle) -> Json:
        return _SCENE

    def view(self, state: Battle, viewer: int | None) -> Json:
        """Return the winner and the units, each as [x, y, foe, ticks since its death], or null once it is gone."""
        units = [
            (unit.x, unit.y, unit.foe, None if unit.died_at is None else state.tick - unit.died_at)
            if state.shows(unit)
            else None
            for unit in state.units
        ]
        return {"units": units, "winner": state.winner}


def _chosen_places(army: Army, options: Json) -> tuple[Point, ...]:
    offered = FORMATIONS[army]
    name = options.get(army, next(iter(offered)))
    if not isinstance(name, str) or name not in offered:
        raise BadSetupError(
            f"the {army} army's formation is one of {', '.join(offered)}", f"{army} 的阵型只能是 {'、'.join(offered)}"
        )
    return offered[name]
