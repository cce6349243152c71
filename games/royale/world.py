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
    """A leap or a dash in progress: its starting point, direction and first tick."""

    x: int
    y: int
    angle: int
    began: int


@dataclass(slots=True)
class Hero:
    """One player's character. Fields that end in `_at` are ticks."""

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
    """The cause of the latest damage, and the seat that dealt it."""
    rush: Rush | None = None
    emote: tuple[int, int] = (0, LONG_AGO)
    last_input: tuple[int, int] = (0, 0)
    """The sequence number of the client's latest input, and the tick that applied it."""
    hidden: bool = False
    place: int = 0
    """The hero's final place, or 0 until it is eliminated."""
    out_at: int = 0


@dataclass(slots=True)
class Pet:
    """A tamer's pet. `seat` is its owner's, and `prey` is the seat that it chases."""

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
    """A pellet in flight."""

    id: int
    seat: int
    x: int
    y: int
    """With `x`, the point that it was fired from."""
    angle: int
    volley: Volley
    damage: int
    flown: int = 0


class Event(NamedTuple):
    """Something for the client to show or play a sound for, on this tick only."""

    kind: str
    x: int
    y: int
    amount: int = 0
    subject: Hero | Pet | None = None
    """The hero or pet concerned. Only viewers who can see it get the event."""


@dataclass(slots=True)
class World:
    """The state of an Arena Royale match."""

    map: str
    tiles: bytes
    heroes: list[Hero]
    tick: int = 0
    pets: list[Pet] = field(default_factory=list)
    shots: list[Shot] = field(default_factory=list)
    shots_fired: int = 0
    cubes: tuple[tuple[int, int], ...] = ()
    crate_hp: dict[int, int] = field(default_factory=dict)
    """The HP of each crate that has been hit, by tile."""
    cleared: tuple[int, ...] = ()
    events: list[Event] = field(default_factory=list)
    public_view: dict[str, Any] | None = field(default=None, compare=False, repr=False)
    """The cached view of what everyone sees, which each seat's view builds on."""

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
            self.crate_hp.copy(),
            self.cleared,
        )

    def alive(self) -> list[Hero]:
        return [hero for hero in self.heroes if not hero.place]

    def poison_rings(self) -> int:
        return 1 + self.tick // TICKS_A_RING

    def is_poisoned(self, x: int, y: int) -> bool:
        return ring_of(tile_at(x, y)) < self.poison_rings()

    def is_covered(self, body: Hero | Pet, attacked_at: int) -> bool:
        """Return whether the body is in a bush, has not attacked lately, and has no enemy near."""
        return (
            self.tiles[tile_at(body.x, body.y)] == BUSH
            and self.tick - attacked_at >= REVEAL_TICKS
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
