"""What the site told its users during a round. The checks compare it with what the site has stored."""

from collections import Counter
from dataclasses import dataclass, field
from typing import Any, NamedTuple

Json = dict[str, Any]


class Save(NamedTuple):
    bot_id: int
    version: int
    source: str


class Entry(NamedTuple):
    tournament_id: int
    user_id: int
    entry_id: int


@dataclass
class Ledger:
    saves: list[Save] = field(default_factory=list)
    entries: list[Entry] = field(default_factory=list)
    seats: set[tuple[int, int]] = field(default_factory=set)
    """Each match that a user was shown, as (match id, user id)."""
    results: list[Json] = field(default_factory=list)
    """The match of every `end` message."""
    duels: dict[int, Json] = field(default_factory=dict)
    """Each duel as it was last seen."""
    tournaments: dict[int, Json] = field(default_factory=dict)
    """Each tournament as it was first seen finished."""
    surprises: list[str] = field(default_factory=list)
    """Answers that no outage explains."""

    def work_done(self) -> Counter[str]:
        return Counter(
            matches=len({match["id"] for match in self.results if match["status"] == "finished" and match["rated"]}),
            saves=len(self.saves),
            duels=sum(duel["status"] == "finished" for duel in self.duels.values()),
            tournaments=len(self.tournaments),
        )


def work_due(faults: int) -> Counter[str]:
    """Return the least work that must get done among this many faults, for a clean result to mean something."""
    return Counter(matches=faults, saves=faults // 4, duels=faults // 10, tournaments=faults // 25)
