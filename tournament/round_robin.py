"""Round robin: everyone plays everyone."""

from collections.abc import Iterator, Sequence

from tournament.model import Pairing


def round_count(entrants: int) -> int:
    return entrants - 1 + entrants % 2 if entrants > 1 else 0


def all_pairings(entrants: Sequence[int]) -> Iterator[Pairing]:
    """Yield every round, by the circle method. Each entrant is first in half of its pairings, give or take one."""
    rounds = round_count(len(entrants))
    for turn in range(rounds):
        pairs = [((turn + step) % rounds, (turn - step) % rounds) for step in range(1, rounds // 2 + 1)]
        if rounds < len(entrants):
            pairs.append((turn, rounds) if turn % 2 else (rounds, turn))
        for position, (first, second) in enumerate(pairs):
            yield Pairing(turn + 1, position, entrants[first], entrants[second])
