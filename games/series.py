"""A series between two bots: which maps they play, and what the score says."""

import math
from collections.abc import Sequence
from typing import Literal

from pydantic import BaseModel, Field

from games.chance import MAX_SEED, Chance
from games.record import Record

SPRT_ELO = 30
_SPRT_BOUND = math.log(0.95 / 0.05)
_Z = 1.96


def seed_and_seat(seed: int, index: int) -> tuple[int, int]:
    """Return the map's seed and the first bot's seat for game `index`, from 0. Each map is played from both seats."""
    return Chance(Chance(seed).below(2**64) + index // 2).below(MAX_SEED), index % 2


def points_of(record: Record, seat: int) -> float:
    """Return 1, 0.5 or 0 for a seat's win, draw or loss."""
    mine, theirs = record.result.places[seat], record.result.places[1 - seat]
    return 0.5 if mine == theirs else float(mine < theirs)


def lost_by_fault(record: Record) -> bool:
    """Return whether the game has a loser, and that bot had a fault."""
    return any(points_of(record, seat) == 0 and player.fault for seat, player in enumerate(record.players))


class Elo(BaseModel):
    """The first bot's lead, with its 95% interval. Null stands for no bound, as after winning every game."""

    difference: float | None
    low: float | None
    high: float | None


class Score(BaseModel):
    """Games are added in order, so that the two on each map stand together."""

    wins: list[int] = Field(default_factory=lambda: [0, 0])
    draws: int = 0
    faults: list[int] = Field(default_factory=lambda: [0, 0], description="Games lost by a crash, a limit or no move.")
    points: list[float] = Field(default_factory=list, description="The first bot's, in each game: 1, 0.5 or 0.")

    def add(self, record: Record, seat: int) -> None:
        """Add a game in which the first bot had `seat`."""
        self.add_points(points_of(record, seat), lost_by_fault(record))

    def add_points(self, points: float, by_fault: bool) -> None:
        """Add a game by the first bot's points, and whether its loser had a fault."""
        self.points.append(points)
        if points == 0.5:
            self.draws += 1
            return
        winner = int(points == 0)
        self.wins[winner] += 1
        self.faults[1 - winner] += by_fault

    def elo(self) -> Elo:
        if not self.points:
            return Elo(difference=None, low=None, high=None)
        maps, mean, variance = _by_map(self.points)
        spread = _Z * math.sqrt(variance / maps)
        return Elo(
            difference=_elo(sum(self.points) / len(self.points)), low=_elo(mean - spread), high=_elo(mean + spread)
        )

    def sprt(self) -> Literal["stronger", "not_stronger"] | None:
        """Return the verdict of a sequential probability ratio test, or None while it is undecided.

        It tests whether the first bot leads by SPRT_ELO or by nothing. Each verdict is wrong 5% of the time.
        """
        if len(self.points) % 2:
            return None
        maps, mean, variance = _by_map(self.points)
        better = 1 / (1 + 10 ** (-SPRT_ELO / 400))
        evidence = maps * (better - 0.5) * (2 * mean - 0.5 - better) / (2 * variance)
        return "stronger" if evidence > _SPRT_BOUND else "not_stronger" if evidence < -_SPRT_BOUND else None


def _by_map(points: Sequence[float]) -> tuple[float, float, float]:
    """Return the count, mean and variance of the scores by map, since the two games on a map are not independent.

    As in the Agresti-Coull interval, about two lost and two won maps are added, so a short streak proves little.
    """
    maps = [sum(pair) / len(pair) for pair in (points[start : start + 2] for start in range(0, len(points), 2))]
    added = _Z**2 / 2
    count = len(maps) + 2 * added
    mean = (sum(maps) + added) / count
    return count, mean, (sum(share**2 for share in maps) + added) / count - mean**2


def _elo(share: float) -> float | None:
    return round(400 * math.log10(share / (1 - share)), 1) if 0 < share < 1 else None
