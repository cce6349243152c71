"""The state of a match. A tick works on a copy, so no earlier state changes."""

from dataclasses import dataclass, field, fields
from operator import attrgetter
from typing import Any, NamedTuple

from games.royale.geometry import squared
from games.royale.ground import BUSH, ring_of, tile_at
from games.royale.heroes import AMMO, PET_HP, Kind, Volley
from games.royale.routes import Route

LONG_AGO = -1000
REVEAL_TICKS, REVEAL_WITHIN = 20, 1000
TICKS_A_RING = 400


class Rush(NamedTuple):
    """A leap or a dash."""

    x: int
    y: int
    angle: int
    began: int


@dataclass(slots=True)
class Hero:
    seat: int
    kind: Kind
    x: int
    y: int
    hp: int
    max_hp: int
    damage: int
    facing: int = 0
    move: tuple[int, int] = (0, 0)
    ammo: int = AMMO
    reloading: int = 0
    charge: int = 0
    cubes: int = 0
    attacked_at: int = LONG_AGO
    aim: int = 0
    cast_at: int = LONG_AGO
    hurt_at: int = LONG_AGO
    hurt_by: tuple[str, int | None] | None = None
    """The cause, and whose doing it was."""
    rush: Rush | None = None
    emote: tuple[int, int] = (0, LONG_AGO)
    heard: tuple[int, int] = (0, 0)
    """The number of its client's latest input, and the tick that played it."""
    hidden: bool = False
    place: int = 0
    """0 until it is out."""
    out_at: int = 0


@dataclass(slots=True)
class Pet:
    seat: int
    x: int
    y: int
    born: int
    hp: int = PET_HP
    prey: int | None = None
    route: Route = ()
    bit_at: int = LONG_AGO
    hidden: bool = False


class Shot(NamedTuple):
    id: int
    seat: int
    x: int
    y: int
    """Where it was fired."""
    angle: int
    volley: Volley
    damage: int
    flown: int = 0


class Event(NamedTuple):
    """Something to show or to sound, on this tick alone."""

    kind: str
    x: int
    y: int
    amount: int = 0
    subject: Hero | Pet | None = None
    """Nobody is told who cannot see it."""


@dataclass(slots=True)
class World:
    map: str
    tiles: bytes
    heroes: list[Hero]
    tick: int = 0
    pets: list[Pet] = field(default_factory=list)
    shots: list[Shot] = field(default_factory=list)
    shots_fired: int = 0
    cubes: tuple[tuple[int, int], ...] = ()
    cracked: dict[int, int] = field(default_factory=dict)
    """The HP of each crate that has been hit, by tile."""
    cleared: tuple[int, ...] = ()
    events: list[Event] = field(default_factory=list)
    shown: dict[str, Any] | None = field(default=None, compare=False, repr=False)
    """What everyone sees, kept because each seat's view needs it."""

    def next_tick(self) -> "World":
        heroes = [hero if hero.place else Hero(*_OF_HERO(hero)) for hero in self.heroes]
        pets = [Pet(*_OF_PET(pet)) for pet in self.pets]
        return World(
            self.map,
            self.tiles,
            heroes,
            self.tick + 1,
            pets,
            self.shots.copy(),
            self.shots_fired,
            self.cubes,
            self.cracked.copy(),
            self.cleared,
        )

    def alive(self) -> list[Hero]:
        return [hero for hero in self.heroes if not hero.place]

    def poison_rings(self) -> int:
        return 1 + self.tick // TICKS_A_RING

    def is_poisoned(self, x: int, y: int) -> bool:
        return ring_of(tile_at(x, y)) < self.poison_rings()

    def is_covered(self, body: Hero | Pet, loud_at: int) -> bool:
        """In a bush, quiet of late, and with no enemy near."""
        return (
            self.tiles[tile_at(body.x, body.y)] == BUSH
            and self.tick - loud_at >= REVEAL_TICKS
            and not any(
                squared(hero.x - body.x, hero.y - body.y) <= REVEAL_WITHIN**2
                for hero in self.alive()
                if hero.seat != body.seat
            )
        )

    def clear(self, tile: int) -> None:
        self.tiles = self.tiles[:tile] + b"." + self.tiles[tile + 1 :]
        self.cleared += (tile,)


_OF_HERO, _OF_PET = (attrgetter(*(each.name for each in fields(kind))) for kind in (Hero, Pet))
