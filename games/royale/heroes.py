"""What each hero can do. Times are in ticks, and angles in half degrees."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Volley:
    """Pellets that are fired at the same time."""

    pellets: int
    """How many pellets are fired at once."""
    apart: int
    """The angle between neighbouring pellets."""
    reach: int
    speed: int
    breaks_walls: bool = False


@dataclass(frozen=True, slots=True)
class Kind:
    """The statistics of one kind of hero. The field names are sent to the client."""

    name: str
    hp: int
    damage: int
    volley: Volley
    volleys: int
    """How many volleys one attack fires."""
    between: int
    """The ticks between the volleys of an attack."""
    cooldown: int
    super_cost: int
    super_reach: int


STORM = Volley(pellets=9, apart=5, reach=4500, speed=300, breaks_walls=True)
SCATTER = Kind("scatter", 3990, 345, Volley(5, 10, 3000, 200), 1, 0, cooldown=16, super_cost=3450, super_reach=4500)
TAMER = Kind("tamer", 4400, 968, Volley(1, 0, 2500, 175), 1, 0, cooldown=12, super_cost=5808, super_reach=2000)
BRUISER = Kind("bruiser", 6000, 360, Volley(1, 0, 1000, 200), 4, 2, cooldown=10, super_cost=4320, super_reach=3000)
DASHER = Kind("dasher", 2800, 540, Volley(1, 0, 3000, 200), 2, 3, cooldown=10, super_cost=100, super_reach=1000)
KINDS = {kind.name: kind for kind in (SCATTER, TAMER, BRUISER, DASHER)}

AMMO, RELOAD_TICKS = 3, 30
LEAP_TICKS, DASH_TICKS = 20, 6
PET_HP, PET_BITE, PET_REACH = 4400, 440, 500
CRATE_HP, CUBE_HP = 4000, 400
EMOTES = ("neutral", "happy", "good_game", "angry", "sad", "relieved", "thanks")
EMOTE_TICKS = 40
