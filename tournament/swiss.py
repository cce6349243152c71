"""Swiss: each round pairs entrants with similar scores who have not met."""

from collections import Counter
from collections.abc import Iterator, Mapping
from itertools import groupby

from tournament import round_robin
from tournament.matching import maximum_matching
from tournament.model import BASELINE_ROUND, Pairing, Tournament

_BYE = -1


def round_count(entrants: int, chosen: int | None) -> int:
    """Return the rounds chosen, or two more than a knockout has, but no more than a round robin has."""
    return min(chosen or (entrants - 1).bit_length() + 2, round_robin.round_count(entrants))


def pair_round(tournament: Tournament, number: int, points: Mapping[int, float]) -> list[Pairing]:
    """Pair a round with the fewest rematches. A bye goes to the lowest entrant among those who had the fewest."""
    order = _pairing_order([each for each in tournament.entrants if each not in tournament.removed], points)
    if len(order) < 2:
        return []
    earlier = [each for each in tournament.pairings if each.round != BASELINE_ROUND]
    met = {frozenset((each.first, each.second)) for each in earlier}
    byes = Counter(side for each in earlier if not tournament.is_contested(each) for side in (each.first, each.second))
    places = range(len(order))
    fewest = min(byes[each] for each in order)
    may_rest = [place for place in reversed(places) if len(order) % 2 and byes[order[place]] == fewest]

    def neighbours(place: int) -> Iterator[int]:
        if place == _BYE:
            yield from may_rest
            return
        for other in sorted(places, key=lambda other: abs(other - place))[1:]:
            if frozenset((order[place], order[other])) not in met:
                yield other
        if place in may_rest:
            yield _BYE

    partner = maximum_matching([_BYE, *places], neighbours)
    left = [place for place in places if place not in partner]
    pairs = [(place, partner[place]) for place in places if partner.get(place, _BYE) > place]
    pairs = sorted(pairs + list(zip(left[::2], left[1::2], strict=True)))
    firsts = Counter(each.first for each in earlier if each.second is not None)
    pairings = []
    for position, pair in enumerate(pairs):
        first, second = sorted((order[place] for place in pair), key=firsts.__getitem__)
        pairings.append(Pairing(number, position, first, second))
    if _BYE in partner:
        pairings.append(Pairing(number, len(pairs), order[partner[_BYE]], None))
    return pairings


def _pairing_order(entrants: list[int], points: Mapping[int, float]) -> list[int]:
    """Order entrants so that neighbours should meet: within a score, the upper half plays the lower half."""
    order: list[int] = []
    for _, equal in groupby(sorted(entrants, key=lambda each: -points[each]), key=points.__getitem__):
        group = list(equal)
        if len(order) % 2:
            order.append(group.pop(0))
        half = len(group) // 2
        order += [each for pair in zip(group[:half], group[half:], strict=False) for each in pair] + group[2 * half :]
    return order
