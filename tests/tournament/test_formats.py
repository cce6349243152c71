import random
from collections import Counter
from dataclasses import replace
from functools import cache
from itertools import combinations

import pytest

from tournament import knockout
from tournament.matching import maximum_matching
from tournament.model import GameResult, Pairing, Tournament
from tournament.schedule import draw_lots, game_of, games_due, is_finished, next_pairings, round_count, total_games
from tournament.standings import Tally, standings

FORMATS = ["round_robin", "swiss", "knockout"]


def lower_id_wins(pairing, game):
    return float(pairing.first < pairing.second)


def by_chance(pairing, game):
    return random.Random(f"{pairing.first} {pairing.second} {game}").choice([0, 0.5, 1])


def step(tournament, outcome, chosen=lambda: True):
    pairings = [*tournament.pairings, *next_pairings(tournament)]
    for place, pairing in enumerate(pairings):
        new = {game.number: GameResult(outcome(pairing, game)) for game in games_due(tournament, pairing) if chosen()}
        pairings[place] = replace(pairing, results={**pairing.results, **new})
    return replace(tournament, pairings=pairings)


def play(tournament, outcome=by_chance):
    while not is_finished(tournament):
        tournament = step(tournament, outcome)
    return tournament


def ranks(tournament):
    return {row.entrant: row.rank for row in standings(tournament)}


def most_pairs(vertices, may_meet):
    @cache
    def best(left):
        if not left:
            return 0
        taken = (1 + best(tuple(v for v in left[1:] if v != other)) for other in left[1:] if may_meet(left[0], other))
        return max([best(left[1:]), *taken])

    return best(tuple(vertices))


def test_the_matching_is_as_large_as_exhaustive_search_finds():
    chance = random.Random(1)
    for _ in range(1500):
        size, density = chance.randint(2, 12), chance.uniform(0.1, 0.5)
        edges = {frozenset(pair) for pair in combinations(range(size), 2) if chance.random() < density}
        near = {v: [w for w in chance.sample(range(size), size) if {v, w} in edges] for v in range(size)}
        partner = maximum_matching(range(size), near.__getitem__)
        assert all(partner[w] == v and {v, w} in edges for v, w in partner.items())
        assert len(partner) == 2 * most_pairs(range(size), lambda v, w, edges=edges: {v, w} in edges)


@pytest.mark.parametrize("kind", FORMATS)
@pytest.mark.parametrize("size", range(14))
def test_the_best_wins_in_the_announced_number_of_games(kind, size):
    done = play(Tournament(kind, 2, size, draw_lots(range(size), size), baselines=[-1, -2]), lower_id_wins)
    assert sum(len(each.results) for each in done.pairings) == total_games(done)
    for number in range(1, round_count(done) + 1):
        sides = [side for each in done.in_round(number) for side in (each.first, each.second) if side is not None]
        assert len(sides) == len(set(sides)) > 0
    for row in standings(done):
        assert row.rank == 1 or row.entrant != 0
        assert [tally.losses for tally in row.baselines.values()] == [2, 2]
    assert standings(replace(done, baselines=[], pairings=[each for each in done.pairings if each.round])) == [
        replace(row, baselines={}) for row in standings(done)
    ]


@pytest.mark.parametrize("kind", FORMATS)
def test_the_order_in_which_games_finish_changes_nothing(kind):
    for seed in range(15):
        chance = random.Random(seed)
        start = now = Tournament(kind, chance.randint(1, 4), seed, range(chance.randint(2, 11)), baselines=[99])
        while not is_finished(now):
            now = step(now, by_chance, lambda chance=chance: chance.random() < 0.5)
            now = replace(now, pairings=chance.sample(now.pairings, len(now.pairings)))
            table = standings(now)
            assert sum(row.tally.wins - row.tally.losses for row in table) == 0
            assert all(row.rank in (place, table[place - 2].rank) for place, row in enumerate(table, 1))
            assert not knockout.outdated_pairings(now)
        assert standings(now) == standings(play(start))


@pytest.mark.parametrize("kind", FORMATS)
def test_a_tournament_ends_whoever_is_removed_on_the_way(kind):
    for seed in range(60):
        chance = random.Random(seed)
        now = Tournament(kind, 2, seed, range(chance.randint(2, 10)))
        while not is_finished(now):
            now = step(now, by_chance, lambda chance=chance: chance.random() < 0.7)
            if chance.random() < 0.3:
                now = replace(now, removed={*now.removed, chance.choice(now.entrants)})
            assert not knockout.outdated_pairings(now)
        table = standings(now)
        assert {row.entrant for row in table if row.rank is None} == set(now.removed)
        assert not any(other in now.removed for row in table for other in row.opponents)
        assert table[0].rank == 1 or len(now.removed) == len(table)


@pytest.mark.parametrize("size", range(2, 12))
def test_a_round_robin_has_each_pair_once_on_the_same_maps_from_both_seats(size):
    start = Tournament("round_robin", 4, 7, range(size))
    pairings = next_pairings(start)
    assert sorted(tuple(sorted((each.first, each.second))) for each in pairings) == list(combinations(range(size), 2))
    (games,) = {tuple(games_due(start, each)) for each in pairings}
    assert [game.seat for game in games] == [0, 1, 0, 1]
    assert games[0].seed == games[1].seed != games[2].seed == games[3].seed
    firsts = Counter(each.first for each in pairings)
    assert all(abs(2 * firsts[each] - (size - 1)) <= 1 for each in range(size))


def test_swiss_has_no_avoidable_rematch_and_no_second_bye():
    for seed in range(80):
        size = 3 + seed % 10
        done = play(Tournament("swiss", 2, seed, range(size), swiss_rounds=size))
        met = set()
        for number in range(1, round_count(done) + 1):
            pairs = {frozenset((each.first, each.second)) for each in done.in_round(number)}
            everyone = [*range(size), *[None] * (size % 2)]
            assert len(pairs - met) == most_pairs(everyone, lambda v, w, met=met: {v, w} not in met)
            met |= pairs
        assert max(row.byes for row in standings(done)) <= 1


def test_swiss_pairs_the_halves_then_equal_scores_and_rests_the_last():
    now = step(Tournament("swiss", 2, 0, range(9)), lower_id_wins)
    assert [(each.first, each.second) for each in now.pairings] == [(0, 4), (1, 5), (2, 6), (3, 7), (8, None)]
    second = [{each.first, each.second} for each in next_pairings(now)]
    assert second == [{0, 2}, {1, 3}, {8, 4}, {5, 6}, {7, None}]


def test_swiss_of_400_has_no_rematch():
    done = play(Tournament("swiss", 2, 1, range(400)))
    assert len({frozenset((each.first, each.second)) for each in done.pairings}) == 11 * 200
    assert len({game_of(done, each, 0).seed for each in done.pairings}) == 11


def test_a_knockout_gives_byes_to_the_top_seeds_and_keeps_them_apart():
    done = play(Tournament("knockout", 2, 0, range(1, 7)), lower_id_wins)
    assert [[(each.first, each.second) for each in done.in_round(number)] for number in (1, 2, 3)] == [
        [(1, None), (4, 5), (2, None), (3, 6)],
        [(1, 4), (2, 3)],
        [(1, 2), (4, 3)],
    ]
    assert ranks(done) == {1: 1, 2: 2, 3: 3, 4: 4, 5: 5, 6: 5}


def test_a_tied_knockout_pairing_plays_further_maps_and_then_the_higher_seed_wins():
    start = Tournament("knockout", 3, 0, [8, 5])
    drawn = play(start, lambda pairing, game: 0.5)
    extra = [game_of(drawn, drawn.pairings[0], number) for number in drawn.pairings[0].results]
    assert sorted(Counter(game.seed for game in extra).values()) == [2] * 5
    assert ranks(drawn) == {8: 1, 5: 2}
    decided = play(start, lambda pairing, game: 0 if game.number == 5 else 0.5)
    assert (len(decided.pairings[0].results), ranks(decided)) == (6, {5: 1, 8: 2})


def test_a_replayed_pairing_with_another_winner_outdates_only_what_followed_from_it():
    done = play(Tournament("knockout", 1, 0, range(8)), lower_id_wins)
    waiting = replace(done, pairings=[replace(done.pairings[0], results={}), *done.pairings[1:]])
    assert (knockout.outdated_pairings(waiting), is_finished(waiting)) == ([], False)
    upset = step(waiting, lambda pairing, game: 0)
    outdated = knockout.outdated_pairings(upset)
    assert [(each.round, each.position) for each in outdated] == [(2, 0), (3, 0), (3, 1)]
    again = play(replace(upset, pairings=[each for each in upset.pairings if each not in outdated]), lower_id_wins)
    assert list(ranks(again))[:4] == [1, 3, 2, 7]


def table_of(kind, *games):
    pairings = [Pairing(1, 0, first, second, {0: GameResult(points)}) for first, second, points in games]
    return standings(Tournament(kind, 1, 0, range(4), pairings))


def test_tie_breaks():
    table = table_of("round_robin", (1, 0, 1), (0, 2, 1), (0, 3, 1), (1, 2, 1), (3, 1, 1), (2, 3, 1))
    assert [(row.entrant, row.rank, row.points) for row in table] == [(1, 1, 2), (0, 2, 2), (2, 3, 1), (3, 4, 1)]
    assert table[0].tie_breaks == {"head_to_head": 1, "sonneborn_berger": 3, "wins": 2}
    circle = table_of("round_robin", (0, 1, 1), (1, 2, 1), (2, 0, 1), (0, 3, 1), (1, 3, 1), (2, 3, 1))
    assert [row.rank for row in circle] == [1, 1, 1, 4]
    swiss = table_of("swiss", (0, 2, 1), (1, 3, 1), (0, 1, 1), (2, 3, 0.5))
    assert [(row.entrant, row.tie_breaks["buchholz"]) for row in swiss] == [(0, 1.5), (1, 2.5), (2, 2.5), (3, 1.5)]


@pytest.mark.parametrize("strength", [0.1, 0.5, 0.8])
def test_the_interval_holds_the_true_share_even_if_a_map_decides_both_games(strength):
    chance, held = random.Random(3), 0
    for _ in range(1000):
        won = sum(chance.random() < strength for _ in range(30))
        low, high = Tally(wins=2 * won, losses=60 - 2 * won, maps=30).interval
        held += low <= strength <= high
    assert 930 <= held <= 990
