"""The data of a running match."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any, Literal, NamedTuple

from backend.live.origins import MatchOrigin
from backend.live.schemas import Player, UnratedReason, is_rated
from botrunner.models import BotMove, Fault, House, Program
from games.interface import Action, Game, Result
from games.record import Setup


@dataclass(slots=True)
class Seat:
    """One seat of a match, with the person or the bot in it."""

    player: Player
    bot: Program | House | None = None
    """The bot that plays the seat, or None for a person."""
    bot_id: int | None = None
    fault: Fault | None = None
    left: bool = False
    """Whether its user has resigned, and so is free while the match goes on."""
    steps_away: int = 0
    """In a game with ticks, how many of the latest steps were played while its user was disconnected."""
    log: list[BotMove] = field(default_factory=list)

    @property
    def user_id(self) -> int | None:
        return self.player.user.id if self.player.user else None


def house_seat(game: str, name: str) -> Seat:
    return Seat(Player(user=None, house=name, bot=None, points=None), House(game=game, name=name))


def user_ids_of(seats: Iterable[Seat]) -> list[int]:
    return sorted({seat.user_id for seat in seats if seat.user_id})


class MatchLocation(NamedTuple):
    """The backend that owns a running match. The epoch rises with each takeover."""

    match: int
    owner: str | None
    epoch: int


@dataclass(slots=True)
class MatchData:
    """All that is stored of a running match. Its game state follows from the set-up and the inputs."""

    id: int
    game: Game[Any]
    setup: Setup
    origin: MatchOrigin
    seats: list[Seat]
    room: str | None
    started_at: datetime
    inputs: list[list[Action | None]] = field(default_factory=list)
    saved_steps: int = 0
    epoch: int = 0
    unrated_reason: UnratedReason | None = None
    rules_known: bool = True
    """False for a match that a later release began, under rules that this one lacks."""

    @property
    def rated(self) -> bool:
        return is_rated(self.origin, self.unrated_reason)

    @property
    def players(self) -> list[Player]:
        return [seat.player for seat in self.seats]


Ending = Result | Literal["void", "stopped"]
"""How a match ended: with a result, by a failure of ours, or at the wish of its only user."""
