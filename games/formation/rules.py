"""One tick of a battle.

Every battle ends. Take the closest pair of enemies: nobody else's step moves them, and within six ticks one of them
either fights or steps closer to an enemy no farther away. So between deaths the least distance never grows and keeps
falling, until it is within reach. Nobody leaves the field either, since a step ends between two places on it.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from games.chance import Chance
from games.formation.armies import FIGURE, KINDS, Army, Point

CORPSE_TICKS = 20
_WAITS = range(2, 7)
_STRIDE_X, _STRIDE_Y = 10, 5


@dataclass(frozen=True, slots=True)
class Unit:
    """One fighter of an army."""

    army: Army
    kind: str
    x: int
    y: int
    acts_at: int
    foe: int | None = None
    """The id of its latest target, or of its killer."""
    died_at: int | None = None


@dataclass(frozen=True, slots=True)
class Battle:
    """The state of a Formation Battle match."""

    units: tuple[Unit, ...]
    """All units. A unit's index is its id, and the dead keep theirs."""
    seed: int
    """The seed of the next tick's random numbers."""
    tick: int = 0

    def shows(self, unit: Unit) -> bool:
        return unit.died_at is None or self.tick - unit.died_at < CORPSE_TICKS

    @property
    def winner(self) -> Army | None:
        shown = {unit.army for unit in self.units if self.shows(unit)}
        return shown.pop() if len(shown) == 1 else None


def line_up(seed: int, places: Mapping[Army, Sequence[Point]]) -> Battle:
    chance = Chance(seed)
    units = tuple(
        Unit(army, kind, x, y, acts_at=chance.pick(_WAITS))
        for army in Army
        for kind, (x, y) in zip(KINDS[army], places[army], strict=True)
    )
    return Battle(units, chance.below(2**64))


def advance(battle: Battle) -> Battle:
    """Play one tick. Units act by ascending id, and each sees what those before it did."""
    tick, units, chance = battle.tick + 1, list(battle.units), Chance(battle.seed)
    for own, unit in enumerate(units):
        if unit.died_at is not None or unit.acts_at > tick or (foe := _nearest_enemy(unit, units)) is None:
            continue
        dx, dy = units[foe].x - unit.x, units[foe].y - unit.y
        units[own] = replace(unit, foe=foe, acts_at=tick + chance.pick(_WAITS))
        if abs(dx) < FIGURE and abs(dy) < FIGURE:
            victor, victim = chance.pick(((own, foe), (foe, own)))
            units[victor] = replace(units[victor], foe=victim)
            units[victim] = replace(units[victim], foe=victor, died_at=tick)
        else:
            units[own] = replace(units[own], x=unit.x + _at_most(dx, _STRIDE_X), y=unit.y + _at_most(dy, _STRIDE_Y))
    return Battle(tuple(units), chance.below(2**64), tick)


def _nearest_enemy(unit: Unit, units: Sequence[Unit]) -> int | None:
    distances = [
        ((other.x - unit.x) ** 2 + (other.y - unit.y) ** 2, number)
        for number, other in enumerate(units)
        if other.army is not unit.army and other.died_at is None
    ]
    return min(distances)[1] if distances else None


def _at_most(distance: int, stride: int) -> int:
    return max(-stride, min(stride, distance))
