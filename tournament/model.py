"""A tournament as a value: its rules, its entrants, and the pairings and results so far."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from games.record import Record
from games.series import points_of

Format = Literal["round_robin", "swiss", "knockout"]
BASELINE_ROUND = 0
"""The round of the pairings against baselines, which count for no rank."""


class GameResult(NamedTuple):
    points: float
    """Those of the pairing's first entrant: 1, 0.5 or 0."""
    first_fault: bool = False
    second_fault: bool = False

    @classmethod
    def of(cls, record: Record, seat: int) -> "GameResult":
        """Return the result of a game in which the pairing's first entrant had `seat`."""
        return cls(points_of(record, seat), bool(record.players[seat].fault), bool(record.players[1 - seat].fault))


@dataclass(frozen=True)
class Pairing:
    """Two entrants' games in one round. Its round and position identify it."""

    round: int
    """From 1, or BASELINE_ROUND."""
    position: int
    """From 0. A knockout's last round has the final at 0 and the match for third place at 1."""
    first: int
    second: int | None
    """None for a bye. In BASELINE_ROUND, the baseline."""
    results: dict[int, GameResult] = field(default_factory=dict)
    """By the game's number, from 0. Games may finish in any order."""


@dataclass(frozen=True)
class Tournament:
    format: Format
    games: int
    """For each pairing."""
    seed: int
    entrants: Sequence[int]
    """Their ids, the top seed first. The list is fixed once play begins."""
    pairings: Sequence[Pairing] = ()
    """All that `next_pairings` has given, in any order."""
    baselines: Sequence[int] = ()
    """The ids of unranked bots that every entrant plays. No entrant has such an id."""
    removed: Collection[int] = frozenset()
    """Entrants and baselines that were disqualified or are gone. Their games count for nobody."""
    swiss_rounds: int | None = None
    """None for the usual number."""

    def is_contested(self, pairing: Pairing) -> bool:
        """Return whether a pairing has two sides, and neither has been removed."""
        return pairing.second is not None and pairing.first not in self.removed and pairing.second not in self.removed

    def in_round(self, number: int) -> list[Pairing]:
        return sorted((each for each in self.pairings if each.round == number), key=lambda each: each.position)
