import random
from collections import Counter

import pytest

from backend.features.league.placement import (
    HOUSE_SIGMA,
    MAX_GAMES,
    MIN_GAMES,
    PLACED_SIGMA,
    Candidate,
    choose_opponent,
    house_skill,
    is_placed,
)
from backend.features.ranking.skill import NEWCOMER, shown
from benchmarks.placement import BASELINE, LEAGUE, Scenario, measure
from games.catalog import GAMES

NEW = Candidate(0, *NEWCOMER, None)


def settled(number, mu=25, seconds=0.2):
    return Candidate(number, mu, 2, seconds)


def draws(player, others, placing=True):
    chance = random.Random(1)
    return Counter(choose_opponent(player, others, placing, chance).id for _ in range(300))


@pytest.mark.parametrize(
    ("sigma", "games", "placed"),
    [
        (0.1, MIN_GAMES - 1, False),
        (PLACED_SIGMA, MIN_GAMES, True),
        (PLACED_SIGMA + 0.01, MAX_GAMES - 1, False),
        (NEWCOMER[1], MAX_GAMES, True),
    ],
)
def test_a_bot_is_placed_once_its_rating_is_certain_or_it_has_played_enough(sigma, games, placed):
    assert is_placed(sigma, games) is placed


@pytest.mark.parametrize(
    "worse",
    [settled(2, seconds=24), settled(2, mu=40), settled(2, mu=10), Candidate(2, *NEWCOMER, 0.2)],
    ids=["slow", "far stronger", "far weaker", "uncertain"],
)
def test_placing_prefers_a_quick_settled_equal(worse):
    assert draws(NEW, [settled(1), worse])[1] >= 290


def test_placing_takes_a_slow_opponent_when_no_quick_one_would_tell_anything():
    assert draws(Candidate(0, 50, 4, 0.2), [settled(1), settled(2, mu=50, seconds=24)])[2] >= 290


def test_placing_varies_among_equally_good_opponents():
    met = draws(NEW, [settled(1, seconds=0), settled(2, mu=26), settled(3, mu=24, seconds=None)])
    assert min(met[number] for number in (1, 2, 3)) >= 60


def test_regular_rounds_meet_all_neighbours_however_slow():
    others = [settled(1), settled(2, seconds=600), settled(3, mu=31), settled(4, mu=60)]
    met = draws(settled(0), others, placing=False)
    assert min(met[1], met[2]) > met[3] > 30
    assert met[4] == 0


@pytest.mark.parametrize("placing", [True, False])
@pytest.mark.parametrize(("mu", "nearest"), [(-5000, 1), (5000, 2)])
def test_a_bot_far_from_all_others_meets_the_nearest(placing, mu, nearest):
    assert draws(Candidate(0, mu, 4, None), [settled(1, 10, None), settled(2, 40, None)], placing) == {nearest: 300}


@pytest.mark.parametrize("game", [game for game in GAMES.values() if game.house_ratings], ids=lambda game: game.name)
def test_house_bots_start_from_their_declared_ratings_weakest_first(game):
    skills = {name: house_skill(game, name) for name in game.house_bots if name in game.house_ratings}
    assert {name: shown(*skill)[0] for name, skill in skills.items()} == game.house_ratings
    assert list(skills.values()) == sorted(skills.values())
    assert {sigma for _, sigma in skills.values()} == {HOUSE_SIGMA}


def test_a_house_bot_without_a_rating_starts_as_a_newcomer():
    assert house_skill(GAMES["snake"], "unrated") == NEWCOMER


def test_a_class_is_placed_sooner_and_more_accurately_than_by_a_fixed_20_games():
    baseline, league = (measure(Scenario("class", 40), rule, seed=200, newcomers=200) for rule in (BASELINE, LEAGUE))
    assert league.mean_seconds < baseline.mean_seconds
    assert league.error < baseline.error
