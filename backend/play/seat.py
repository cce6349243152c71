from collections.abc import Iterable
from dataclasses import dataclass, field

from backend.bots.library import Library
from backend.records.models import Player
from botrunner.models import BotMove, Fault, House, Program


@dataclass(slots=True)
class Seat:
    player: Player
    bot: Program | House | None = None
    """None for a person."""
    bot_id: int | None = None
    fault: Fault | None = None
    left: bool = False
    """Its user has resigned, and is free while the match goes on."""
    log: list[BotMove] = field(default_factory=list)

    @property
    def user_id(self) -> int | None:
        return self.player.user.id if self.player.user else None


def house_seat(game: str, name: str) -> Seat:
    return Seat(Player(user=None, house=name, bot=None, points=None), House(game=game, name=name))


def user_ids_of(seats: Iterable[Seat]) -> list[int]:
    return sorted({seat.user_id for seat in seats if seat.user_id})


async def fetch_bot(library: Library, game: str, seat: Seat) -> None:
    """For a seat read from the database, which only names its bot."""
    if seat.player.house:
        seat.bot = House(game=game, name=seat.player.house)
    elif seat.user_id and seat.bot_id and seat.player.bot:
        seat.bot = await library.program(seat.user_id, seat.bot_id, seat.player.bot.version)
