"""What is to be played next. The caller stores the pairings and results, so a restart changes nothing.

Store what `next_pairings` gives, play each pairing's `games_due`, add their results, and repeat until `is_finished`.
"""

from collections.abc import Iterable
from itertools import product
from typing import NamedTuple

from games.chance import MAX_SEED, Chance
from games.series import seed_and_seat
from tournament import knockout, round_robin, swiss
from tournament.model import BASELINE_ROUND, Pairing, Tournament
from tournament.standings import standings


class ScheduledGame(NamedTuple):
    number: int
    """Its key in the pairing's results, and its index in the series, from 0."""
    seed: int
    """The map's."""
    seat: int
    """That of the pairing's first entrant."""


def draw_lots(entrants: Iterable[int], seed: int) -> list[int]:
    """Return a seeding by chance, for a tournament that follows no earlier stage."""
    chance = Chance(~seed)
    return sorted(sorted(entrants), key=lambda _: chance.below(MAX_SEED))


def round_count(tournament: Tournament) -> int:
    entrants = len(tournament.entrants)
    if tournament.format == "swiss":
        return swiss.round_count(entrants, tournament.swiss_rounds)
    return knockout.round_count(entrants) if tournament.format == "knockout" else round_robin.round_count(entrants)


def total_games(tournament: Tournament) -> int:
    """Return the number of games in all, if nobody is removed and no knockout pairing is tied."""
    entrants = len(tournament.entrants)
    if tournament.format == "knockout":
        pairings = entrants if entrants >= 4 else max(entrants - 1, 0)
    else:
        pairings = round_count(tournament) * (entrants // 2)
    return (pairings + entrants * len(tournament.baselines)) * tournament.games


def next_pairings(tournament: Tournament) -> list[Pairing]:
    """Return the new pairings that can be made now. Ask again after storing them, as a round may need no game."""
    new = []
    if not tournament.pairings:
        pairs = product(tournament.entrants, tournament.baselines)
        new = [Pairing(BASELINE_ROUND, position, *pair) for position, pair in enumerate(pairs)]
    rounds = round_count(tournament)
    if tournament.format == "knockout":
        made = {(each.round, each.position) for each in tournament.pairings}
        known = (each for number in range(1, rounds + 1) for each in knockout.pair_round(tournament, number))
        return new + [each for each in known if (each.round, each.position) not in made]
    ranked = [each for each in tournament.pairings if each.round != BASELINE_ROUND]
    if tournament.format == "round_robin":
        return new if ranked else new + list(round_robin.all_pairings(tournament.entrants))
    last = max((each.round for each in ranked), default=0)
    if last >= rounds or any(games_due(tournament, each) for each in ranked):
        return new
    return new + swiss.pair_round(tournament, last + 1, {row.entrant: row.points for row in standings(tournament)})


def games_due(tournament: Tournament, pairing: Pairing) -> list[ScheduledGame]:
    """Return a pairing's games that have no result. In a knockout, a tie adds more."""
    if not tournament.is_contested(pairing):
        return []
    may_extend = tournament.format == "knockout" and pairing.round != BASELINE_ROUND
    count = knockout.game_count(tournament, pairing) if may_extend else tournament.games
    return [game_of(tournament, pairing, number) for number in range(count) if number not in pairing.results]


def series_seed(tournament: Tournament, pairing: Pairing) -> int:
    """Return the seed of a pairing's series. All in a round play the same maps, and all in a round robin."""
    if tournament.format == "round_robin" or pairing.round == BASELINE_ROUND:
        return tournament.seed
    return Chance(Chance(tournament.seed).below(2**64) - pairing.round).below(MAX_SEED)


def game_of(tournament: Tournament, pairing: Pairing, number: int) -> ScheduledGame:
    return ScheduledGame(number, *seed_and_seat(series_seed(tournament, pairing), number))


def is_finished(tournament: Tournament) -> bool:
    return not any(games_due(tournament, each) for each in tournament.pairings) and not next_pairings(tournament)
