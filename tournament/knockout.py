"""Knockout: the winner of each pairing goes on, and the losers of the semi-finals play for third place."""

from tournament.model import Pairing, Tournament

EXTRA_MAPS = 3
"""A tied pairing plays up to so many more maps, one at a time. After those the higher seed goes on."""


def round_count(entrants: int) -> int:
    return max(entrants - 1, 0).bit_length()


def is_for_third_place(tournament: Tournament, pairing: Pairing) -> bool:
    last = round_count(len(tournament.entrants))
    return tournament.format == "knockout" and (pairing.round, pairing.position) == (last, 1)


def game_count(tournament: Tournament, pairing: Pairing) -> int:
    """Return how many games a pairing has, with the extra maps that its ties have called for so far."""
    count = tournament.games
    while count < tournament.games + 2 * EXTRA_MAPS and _lead(pairing, count) == 0:
        count += 2 - count % 2  # After an odd number, the last map is first played from its other seat.
    return count


def _lead(pairing: Pairing, games: int) -> float | None:
    """Return the first entrant's lead after so many games, or None if one of them has no result."""
    if any(index not in pairing.results for index in range(games)):
        return None
    return sum(2 * pairing.results[index].points - 1 for index in range(games))


def winner(tournament: Tournament, pairing: Pairing) -> int | None:
    """Return who goes on, or None while that is open.

    A pairing that was played out keeps its winner. A removed entrant forfeits the first one that was not.
    """
    if pairing.second is None:
        return pairing.first
    lead = _lead(pairing, game_count(tournament, pairing))
    if lead:
        return pairing.first if lead > 0 else pairing.second
    by_seed = sorted((pairing.first, pairing.second), key=tournament.entrants.index)
    if lead == 0:
        return by_seed[0]
    if tournament.is_contested(pairing):
        return None
    # Of two removed entrants, one may have gone on by forfeit before its own removal.
    following = [each for each in tournament.in_round(pairing.round + 1) if each.position == pairing.position // 2]
    went_on = [side for each in following for side in (each.first, each.second)]
    return min(by_seed, key=lambda each: (each in tournament.removed, each not in went_on))


def loser(tournament: Tournament, pairing: Pairing) -> int | None:
    if (won := winner(tournament, pairing)) is None:
        return None
    return pairing.second if won == pairing.first else pairing.first


def pair_round(tournament: Tournament, number: int) -> list[Pairing]:
    """Return those pairings of a round whose entrants are known. Positions 2n and 2n + 1 lead to position n."""
    if number == 1:
        return _first_round(tournament)
    before = {each.position: each for each in tournament.in_round(number - 1)}
    rounds = round_count(len(tournament.entrants))
    sources = [(winner, 2 * position) for position in range(2 ** (rounds - number))]
    if number == rounds:
        sources.append((loser, 0))
    pairings = []
    for position, (side, start) in enumerate(sources):
        first, second = (side(tournament, before[each]) if each in before else None for each in (start, start + 1))
        if first is not None and second is not None:
            pairings.append(Pairing(number, position, first, second))
    return pairings


def _first_round(tournament: Tournament) -> list[Pairing]:
    """Place the seeds so that the best meet last, and have the byes."""
    seeds = [0]
    while len(seeds) < len(tournament.entrants):
        seeds = [each for seed in seeds for each in (seed, 2 * len(seeds) - 1 - seed)]
    by_seed = dict(enumerate(tournament.entrants))
    pairs = zip(seeds[::2], seeds[1::2], strict=True)
    return [Pairing(1, position, by_seed[high], by_seed.get(low)) for position, (high, low) in enumerate(pairs)]


def outdated_pairings(tournament: Tournament) -> list[Pairing]:
    """Return the pairings to delete because an earlier one, played again, has another winner now."""
    if tournament.format != "knockout":
        return []
    rounds = round_count(len(tournament.entrants))
    outdated: list[Pairing] = []
    for number in range(2, rounds + 1):
        gone = {each.position for each in outdated if each.round == number - 1}
        before = {each.position: each for each in tournament.in_round(number - 1)}
        for pairing in tournament.in_round(number):
            side, start = (loser, 0) if is_for_third_place(tournament, pairing) else (winner, 2 * pairing.position)
            for source, entrant in ((start, pairing.first), (start + 1, pairing.second)):
                if source in gone or side(tournament, before[source]) not in (None, entrant):
                    outdated.append(pairing)
                    break
    return outdated


def progress(tournament: Tournament) -> dict[int, float]:
    """Return a number for each entrant that is greater the further it got. All who are still in have the same."""
    reached = dict.fromkeys(tournament.entrants, float("inf"))
    for pairing in sorted(tournament.pairings, key=lambda each: each.round):
        if pairing.round and (lost := loser(tournament, pairing)) is not None:
            reached[lost] = pairing.round - 1.5 if is_for_third_place(tournament, pairing) else pairing.round
    return reached
