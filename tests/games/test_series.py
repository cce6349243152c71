"""The maps and statistics of a series."""

import random

import pytest

from games.series import Score, seed_and_seat


def test_each_map_is_played_from_both_seats_and_seeds_share_no_map():
    games = [seed_and_seat(7, index) for index in range(200)]
    assert [seat for _, seat in games] == [0, 1] * 100
    assert [seed for seed, _ in games[::2]] == [seed for seed, _ in games[1::2]]
    maps = {seed for seed, _ in games}
    assert len(maps) == 100
    assert maps.isdisjoint(seed_and_seat(8, index)[0] for index in range(200))


def test_three_quarters_is_191_elo():
    elo = Score(points=[1, 1, 1, 0] * 50).elo()
    assert elo.low < elo.difference == 190.8 < elo.high


def test_a_clean_sweep_has_a_lower_bound_only():
    elo = Score(points=[1] * 20).elo()
    assert (elo.difference, elo.high) == (None, None)
    assert 0 < elo.low < 400


def test_the_interval_holds_the_truth_about_95_times_in_100():
    chance = random.Random(1)
    elos = [Score(points=[float(chance.random() < 0.64) for _ in range(200)]).elo() for _ in range(1000)]
    assert 930 <= sum(elo.low < 100 < elo.high for elo in elos) <= 980


@pytest.mark.parametrize(("share", "verdict"), [(0.5, "not_stronger"), (0.6, "stronger")])
def test_the_sprt_is_seldom_wrong(share, verdict):
    chance, right = random.Random(2), 0
    for _ in range(100):
        score = Score()
        while not score.sprt():
            score.points += [float(chance.random() < share) for _ in range(10)]
        right += score.sprt() == verdict
    assert right >= 90
