"""The trophies that rooms of each size earn."""

import pytest

from tests.games.royale.field import GAME


def play(seats, *falls, game=GAME, tick=1000):
    """Return the world after the falls, each of which maps seats to "shot" or "resign" and takes one tick."""
    world = game.start(0, seats, {})
    world.tick = tick
    for fall in falls:
        for seat in (seat for seat, how in fall.items() if how == "shot"):
            world.heroes[seat].hp, world.heroes[seat].hurt_by = 0, ("shot", 0)
        world = game.step(world, ["resign" if fall.get(seat) == "resign" else None for seat in range(seats)])
    return world


def last_to_second(seats, how="shot"):
    return [{seat: how} for seat in range(seats - 1, 0, -1)]


@pytest.mark.parametrize(
    "trophies", [(1, 0), (2, 1, 0), (8, 7, 6, 5, 4, 3, 2, 1, 0), (10, 8, 7, 6, 5, 4, 3, 2, 0, 0)], ids=len
)
def test_a_full_room_has_its_table_and_a_smaller_one_earns_one_for_each_hero_outlasted(trophies):
    world = play(len(trophies), *last_to_second(len(trophies)))
    assert GAME.result(world).scores == GAME.scene(world)["trophies"] == trophies


def test_heroes_who_fall_together_have_not_outlasted_each_other():
    assert GAME.result(play(2, {0: "shot", 1: "shot"})).scores == (0, 0)
    assert GAME.result(play(3, {1: "shot", 2: "shot"})).scores == (2, 0, 0)


@pytest.mark.parametrize(("tick", "trophies"), [(100, (0, 0, 0)), (598, (1, 0, 0)), (599, (2, 0, 0))])
def test_giving_up_earns_nothing_and_giving_up_early_gives_nothing_to_others(tick, trophies):
    assert GAME.result(play(3, *last_to_second(3, "resign"), tick=tick)).scores == trophies


def test_a_hero_who_is_out_is_told_its_trophies_before_the_match_ends():
    world = play(5, {4: "resign"}, {3: "shot"}, {2: "shot"}, tick=100)
    assert [GAME.view(world, seat).get("earned") for seat in (None, *range(5))] == [None, None, None, 1, 0, 0]


def test_matches_under_the_first_rules_keep_their_trophies():
    first = GAME.under_rules(1)
    assert first.result(play(3, {2: "resign"}, {1: "shot"}, game=first)).scores == (10, 8, 0)
