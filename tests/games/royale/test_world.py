"""The maps, walking, healing, poison, hiding and placings."""

import json

import pytest

from games.royale.geometry import SINES
from games.royale.ground import BUSH, FLOOR, fits, tile_at, tiles_of
from games.royale.routes import find_route
from tests.games.royale.field import GAME, LEFT, RIGHT, Field, X, Y


@pytest.mark.parametrize(
    ("name", "counts"), [("orchard", [403, 229, 40]), ("meadow", [252, 181, 25]), ("citadel", [413, 167, 18])]
)
def test_a_map_has_its_counts_ten_open_spawns_and_no_sealed_pocket(name, counts):
    tiles, heroes = tiles_of(name), GAME.start(1, 10, {"map": name}).heroes
    assert [tiles.count(kind) for kind in b"#*o"] == counts
    assert (len(tiles), tiles.count(b" ")) == (50 * 40, 50 * 40 - 44 * 34)
    assert len({(hero.x, hero.y) for hero in heroes if fits(tiles, hero.x, hero.y)}) == 10
    start = tile_at(heroes[0].x, heroes[0].y)
    assert all(find_route(tiles, start, [at]) for at in range(2000) if tiles[at] in (FLOOR, BUSH) and at != start)


def test_the_sines_are_the_same_on_every_machine():
    assert sum(angle * sine for angle, sine in enumerate(SINES)) == -825048720


def test_a_hero_keeps_walking_slides_along_walls_and_round_corners():
    assert Field(("tamer", 0), ("tamer", 9000)).run(4, {"move": [1, -1]})[0].y == Y - 100
    field = Field(("tamer", 0), ("tamer", 9000)).lay("#", (1, -1), (1, 0), (1, 1)).run(6, {"move": [1, 0]})
    assert (field[0].x, field[0].y) == (X + 50, Y)
    assert (field.run(4, {"move": [1, 1]})[0].x, field[0].y) == (X + 50, Y + 100)
    assert Field(("tamer", 0, 150), ("tamer", 9000)).lay("#", (1, 0)).run(30, {"move": [1, 0]})[0].x > X + 450


def test_healing_begins_after_a_hundred_quiet_ticks():
    field = Field(("tamer", 0), ("tamer", 9000))
    field[0].hp = 1000
    field.run(1, {"attack": RIGHT})
    assert [field.run(ticks)[0].hp for ticks in (99, 1, 19, 1, 200)] == [1000, 1572, 1572, 2144, 4400]


def test_poison_reaches_the_ground_at_tick_1200_and_the_middle_at_7600():
    for tick, right, down in (1200, -7 * 300, 0), (7600, 14 * 300, 0):
        field = Field(("bruiser", right, down), ("bruiser", 14 * 300))
        field.world.tick = tick - 21
        assert [field.run(ticks).lost(0) for ticks in (20, 1, 19, 1)] == [0, 1000, 1000, 2000]


def test_those_who_fall_together_share_the_better_place_and_drop_cubes():
    field = Field(("tamer", 0), ("tamer", 600), ("tamer", 6000), ("tamer", 9000))
    field[0].hp = field[1].hp = 1
    field.run(5, {"attack": RIGHT}, {"attack": LEFT})
    assert (len(field.world.cubes), GAME.view(field.world, None)["feed"]) == (2, [(0, "shot", 1), (1, "shot", 0)])
    assert GAME.view(field.run(36).world, None)["feed"] == []
    result = GAME.result(field.run(1, "resign", None, "resign").world)
    assert (result.places, result.scores) == ((3, 3, 2, 1), (0, 0, 0, 2))
    assert result.causes == ("shot", "shot", "resigned", None)


def seen_by(field, viewer):
    return [hero[0] for hero in GAME.view(field.world, viewer)["heroes"]]


def test_a_bush_hides_until_an_enemy_is_near_or_its_occupant_attacks():
    field = Field(("tamer", 0), ("tamer", 1025)).lay("*", (0, 0)).run()
    assert (seen_by(field, 0), seen_by(field, 1), seen_by(field, None)) == ([0, 1], [1], [1])
    assert len(GAME.replay_view(field.world)["heroes"]) == 2
    assert seen_by(field.run(1, None, {"move": [-1, 0]}), 1) == [0, 1]
    field.run(1, {"attack": LEFT}, {"move": [1, 0]})
    assert (seen_by(field.run(19), 1), seen_by(field.run(1), 1)) == ([0, 1], [1])


def test_nothing_that_a_hidden_hero_does_shows_in_anothers_view():
    def views(hurt, action):
        field = (
            Field(("tamer", 0), ("tamer", 3000), ("tamer", 6000)).lay("*", (0, 0), (0, 1)).run(1, None, None, "resign")
        )
        field[0].hp -= hurt
        shown = [field.run(1, action).world for _ in range(12)] + [
            field.run(1, {"move": [0, 0]}).world for _ in range(20)
        ]
        return [json.dumps(GAME.view(world, viewer)) for world in shown for viewer in (1, 2, None)]

    assert views(0, None) == views(3000, {"move": [0, 1], "emote": 2, "n": 7})


def test_an_emote_lasts_forty_ticks():
    field = Field(("tamer", 0), ("tamer", 9000)).run(40, {"emote": 6})
    assert [GAME.view(field.run(ticks).world, 1)["heroes"][0][-1] for ticks in (0, 1)] == [6, -1]


def test_two_inputs_for_one_tick_keep_the_attack_and_the_later_move():
    assert GAME.merge({"attack": 3, "move": [1, 0]}, {"move": [0, 1]}) == {"attack": 3, "move": [0, 1]}
