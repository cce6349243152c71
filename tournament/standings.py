"""The table of a tournament, at its end or on the way."""

import math
from collections import defaultdict
from dataclasses import dataclass, field
from typing import Literal

from tournament import knockout
from tournament.model import BASELINE_ROUND, Format, Pairing, Tournament

TieBreak = Literal["head_to_head", "buchholz", "sonneborn_berger", "wins"]
TIE_BREAKS: dict[Format, tuple[TieBreak, ...]] = {
    "round_robin": ("head_to_head", "sonneborn_berger", "wins"),
    "swiss": ("buchholz", "sonneborn_berger", "wins"),
    "knockout": (),
}
"""What orders entrants with equal points, the first that differs. A knockout ranks by the round reached alone.

- head_to_head: the points from games among those entrants.
- buchholz: the sum of the opponents' points. A bye counts as an opponent with the entrant's own points.
- sonneborn_berger: the same, with each opponent's points multiplied by the share of the points taken from them.
- wins: the games won.
"""
_Z = 1.96


@dataclass
class Tally:
    """One side's results in some games."""

    wins: int = 0
    draws: int = 0
    losses: int = 0
    faults: int = 0
    """Games in which it crashed, broke a limit or gave no move."""
    maps: int = 0
    """Counted anew for each pairing."""

    @property
    def games(self) -> int:
        return self.wins + self.draws + self.losses

    @property
    def points(self) -> float:
        return self.wins + self.draws / 2

    @property
    def share(self) -> float | None:
        """The share of the points, from 0 to 1, or None before the first game."""
        return self.points / self.games if self.games else None

    @property
    def interval(self) -> tuple[float, float]:
        """The share's 95% Wilson interval. It counts maps, as the two games on one are not independent."""
        if (share := self.share) is None:
            return 0.0, 1.0
        added = _Z**2 / self.maps
        middle = (share + added / 2) / (1 + added)
        spread = math.sqrt(added * share * (1 - share) + added**2 / 4) / (1 + added)
        return round(max(0.0, middle - spread), 4), round(min(1.0, middle + spread), 4)

    def add(self, pairing: Pairing, side: int) -> "Tally":
        """Add a pairing's games as the entrant `side` had them."""
        is_first = side == pairing.first
        for result in pairing.results.values():
            points = result.points if is_first else 1 - result.points
            self.wins += points == 1
            self.draws += points == 0.5
            self.losses += points == 0
            self.faults += result.first_fault if is_first else result.second_fault
        self.maps += len({number // 2 for number in pairing.results})
        return self


@dataclass
class Standing:
    entrant: int
    rank: int | None = None
    """Shared by those whom nothing separates, as in 1, 2, 2, 4. None for a removed entrant."""
    points: float = 0
    """The tally's, and in Swiss those of a won pairing for each bye."""
    byes: int = 0
    """In Swiss. A pairing with a removed entrant is one too."""
    tally: Tally = field(default_factory=Tally)
    """The games against other entrants."""
    tie_breaks: dict[TieBreak, float] = field(default_factory=dict)
    opponents: dict[int, Tally] = field(default_factory=dict)
    """Its row of the cross-table."""
    baselines: dict[int, Tally] = field(default_factory=dict)


def standings(tournament: Tournament) -> list[Standing]:
    """Return a row for each entrant, the best first, then by seed. Removed entrants come last, with no results."""
    rows = _tallied(tournament)
    ranked = [row for row in rows.values() if row.entrant not in tournament.removed]
    equal: defaultdict[float, set[int]] = defaultdict(set)
    for row in ranked:
        equal[row.points].add(row.entrant)
    for row in rows.values():
        values = _tie_breaks(row, rows, equal[row.points], tournament.games)
        row.tie_breaks = {name: round(values[name], 6) for name in TIE_BREAKS[tournament.format]}
    if tournament.format == "knockout":
        merit = {entrant: [reached] for entrant, reached in knockout.progress(tournament).items()}
    else:
        merit = {row.entrant: [row.points, *row.tie_breaks.values()] for row in ranked}
    ranked.sort(key=lambda row: merit[row.entrant], reverse=True)
    ranks: dict[tuple[float, ...], int] = {}
    for place, row in enumerate(ranked, 1):
        row.rank = ranks.setdefault(tuple(merit[row.entrant]), place)
    return ranked + [row for row in rows.values() if row.rank is None]


def _tallied(tournament: Tournament) -> dict[int, Standing]:
    rows = {entrant: Standing(entrant) for entrant in tournament.entrants}
    for row in rows.values():
        row.baselines = {baseline: Tally() for baseline in tournament.baselines}
    for pairing in tournament.pairings:
        first, second = pairing.first, pairing.second
        if second is None or not tournament.is_contested(pairing):
            if tournament.format == "swiss" and pairing.round != BASELINE_ROUND:
                for side in (first, second):
                    if side is not None and side not in tournament.removed:
                        rows[side].byes += 1
        elif pairing.round == BASELINE_ROUND:
            rows[first].baselines[second].add(pairing, first)
        elif pairing.results:
            for side, other in ((first, second), (second, first)):
                rows[side].tally.add(pairing, side)
                rows[side].opponents.setdefault(other, Tally()).add(pairing, side)
    for row in rows.values():
        row.points = row.tally.points + row.byes * tournament.games
    return rows


def _tie_breaks(row: Standing, rows: dict[int, Standing], equal: set[int], games: int) -> dict[TieBreak, float]:
    met = [(rows[other].points, tally) for other, tally in row.opponents.items()]
    for_byes = row.byes * row.points
    return {
        "head_to_head": sum(tally.points for other, tally in row.opponents.items() if other in equal),
        "buchholz": sum(points * tally.games for points, tally in met) / games + for_byes,
        "sonneborn_berger": sum(points * tally.points for points, tally in met) / games + for_byes,
        "wins": row.tally.wins,
    }
