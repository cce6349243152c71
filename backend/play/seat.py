from dataclasses import dataclass, field

from backend.records.models import Player
from botrunner.models import BotMove, Fault, House, Program


@dataclass(slots=True)
class Seat:
    player: Player
    bot: Program | House | None = None
    """None for a person."""
    bot_id: int | None = None
    fault: Fault | None = None
    log: list[BotMove] = field(default_factory=list)

    @property
    def user_id(self) -> int | None:
        return self.player.user.id if self.player.user else None


def house_seat(game: str, name: str) -> Seat:
    return Seat(Player(user=None, house=name, bot=None, points=None), House(game=game, name=name))
