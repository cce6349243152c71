"""Every attack and every super."""

import pytest

from tests.games.royale.field import DOWN, LEFT, RIGHT, Field, X, Y

ATTACK = {"attack": RIGHT}


@pytest.mark.parametrize(
    ("name", "hp", "damage", "shots", "reach", "speed", "cooldown"),
    [
        ("scatter", 3990, 345, [5, 5, 5, 5], 3000, 200, 16),
        ("tamer", 4400, 968, [1, 1, 1, 1], 2500, 175, 12),
        ("bruiser", 6000, 360, [1, 1, 2, 2, 3, 3, 4, 4], 1000, 200, 10),
        ("dasher", 2800, 540, [1, 1, 1, 2, 2, 2, 2], 3000, 200, 10),
    ],
)
def test_an_attack(name, hp, damage, shots, reach, speed, cooldown):
    field = Field((name, 0), ("bruiser", 400))
    assert field[0].hp == hp
    assert [field.run(1, None if tick else ATTACK).world.shots_fired for tick in range(len(shots))] == shots
    assert field.run(5).lost(1) == damage * shots[-1]
    assert field[0].charge == min(field[0].kind.super_cost, damage * shots[-1])

    assert Field((name, 0), ("bruiser", reach + 200)).run(30, ATTACK).lost(1) > 0
    assert Field((name, 0), ("bruiser", reach + 201)).run(30, ATTACK).lost(1) == 0
    assert Field((name, 0), ("bruiser", 9000)).run(2, ATTACK).world.shots[0].flown == 2 * speed

    field = Field((name, 0), ("bruiser", 9000))
    ammo = [field.run(1, ATTACK)[0].ammo for _ in range(cooldown + 1)]
    assert ammo == [2] * cooldown + [1]


def test_pellets_fan_out_five_degrees_apart():
    shots = Field(("scatter", 0), ("tamer", 9000)).run(1, ATTACK).world.shots
    assert [shot.angle for shot in shots] == [700, 710, 0, 10, 20]


def test_ammo_comes_back_one_in_thirty_ticks():
    field = Field(("dasher", 0), ("tamer", 9000))
    for _ in range(3):
        field.run(10, ATTACK)
    assert (field[0].ammo, field.run(1)[0].ammo, field.run(29)[0].ammo, field.run(200)[0].ammo) == (0, 1, 1, 3)


def test_with_no_ammo_there_is_no_attack():
    field = Field(("tamer", 0), ("tamer", 400))
    field[0].ammo = 0
    assert field.run(5, ATTACK).lost(1) == 0


def test_a_shot_stops_at_a_wall_the_first_body_and_the_boundary():
    field = Field(("tamer", 0), ("tamer", 1200)).lay("#", (2, 0)).run(20, ATTACK)
    assert (field.lost(1), field.tile(2)) == (0, "#")
    field = Field(("tamer", 0), ("tamer", 1200), ("tamer", 600)).run(20, ATTACK)
    assert (field.lost(1), field.lost(2)) == (0, 968)
    assert Field(("tamer", -2000), ("tamer", 0)).run(2, {"attack": LEFT}).world.shots == []


def test_a_crate_charges_breaks_and_leaves_a_cube_that_strengthens():
    field = Field(("tamer", 0), ("tamer", 9000)).lay("o", (2, 0))
    for _ in range(4):
        field.run(30, ATTACK)
    assert (list(field.world.crate_hp.values()), field[0].charge) == ([4000 - 4 * 968], 4 * 968)
    field.run(30, ATTACK)
    assert (field.tile(2), field.world.cubes) == (".", ((X + 600, Y),))
    assert field.run(15, {"move": [1, 0]})[0].cubes == 0
    hero = field.run(1)[0]
    assert (hero.cubes, hero.hp, hero.max_hp, hero.damage, field.world.cubes) == (1, 4800, 4800, 1064, ())


@pytest.mark.parametrize(("name", "cost"), [("scatter", 3450), ("tamer", 5808), ("bruiser", 4320), ("dasher", 100)])
def test_a_super_needs_its_whole_cost_and_empties_the_charge(name, cost):
    field = Field((name, 0), ("tamer", 9000))
    field[0].charge = cost - 1
    assert field.run(1, {"cast": DOWN})[0].charge == cost - 1
    field[0].charge = cost
    assert field.run(1, {"cast": DOWN})[0].charge == 0


def test_scatters_storm_is_nine_far_pellets_that_break_walls_and_charge_it_again():
    shots = Field(("scatter", 0), ("tamer", 9000)).cast().world.shots
    assert [(shot.angle, shot.flown) for shot in shots] == [(angle % 720, 300) for angle in range(-20, 21, 5)]
    field = Field(("scatter", 0), ("bruiser", 600)).cast(ticks=5)
    assert field.lost(1) == field[0].charge == 9 * 345
    assert Field(("scatter", 0), ("bruiser", 4700)).cast(ticks=20).lost(1) == 345
    field = Field(("scatter", 0), ("bruiser", 900)).lay("#", (1, 0), (2, 0)).cast(ticks=5)
    assert (field.tile(1), field.tile(2), field.lost(1)) == (".", ".", 7 * 345)


def test_a_pet_walks_round_walls_and_bites_the_nearest_enemy():
    field = Field(("tamer", 0), ("bruiser", 3600), ("bruiser", 9000)).lay("#", (9, -1), (9, 0), (9, 1)).cast()
    assert [(pet.x // 300, pet.hp) for pet in field.world.pets] == [((X + 2000) // 300, 4400)]
    while not field.lost(1):
        assert field.run().world.tick < 150
    assert [field.lost(1), field.run(9).lost(1), field.run(1).lost(1), field.lost(2)] == [440, 440, 880, 0]
    assert field[0].charge == 880


def test_a_pet_is_replaced_spared_by_its_owner_shot_by_others_and_dies_with_its_owner():
    field = Field(("tamer", 0), ("tamer", 0, 4400), ("tamer", 9000)).cast().cast(DOWN)
    assert [(pet.x, pet.y // 300) for pet in field.world.pets] == [(X, (Y + 2000) // 300)]
    field.run(14, {"attack": DOWN}, {"attack": 540})
    assert field.world.pets[0].hp == 4400 - 968
    assert field.run(1, "resign").world.pets == []


def test_a_pet_leaves_the_hidden_alone_and_is_never_put_in_a_wall():
    field = Field(("tamer", 0), ("tamer", 3300)).lay("*", (11, 0)).lay("#", (7, 0)).run().cast(ticks=40)
    assert [(pet.x, pet.y, pet.prey) for pet in field.world.pets] == [(X + 1800, Y, None)]


def test_a_leap_passes_over_walls_and_clears_them_where_it_lands_without_damage():
    around = [(right, down) for right in (8, 9, 10, 11) for down in (-1, 0, 1)]
    field = Field(("bruiser", 0), ("tamer", 3000, 300)).lay("#", (4, 0), *around).lay("o", (11, 1)).cast(ticks=19)
    assert (field[0].x, field.tile(10)) == (X + 2850, "#")
    field.run()
    assert (field[0].x, field[0].rush, field.lost(1)) == (X + 3000, None, 0)
    assert [field.tile(*at) for at in [(4, 0), *around]] == [*"####", *"........o"]


def test_a_leap_onto_a_crate_ends_beside_it():
    field = Field(("bruiser", 0), ("tamer", 9000)).lay("o", (10, 0)).cast(ticks=20)
    assert (abs(field[0].x - X - 3000) + abs(field[0].y - Y), field.tile(10)) == (300, "o")


@pytest.mark.parametrize("name", ["tamer", "bruiser"])
def test_a_leap_or_a_pet_out_of_bounds_is_refused_and_keeps_the_charge(name):
    field = Field((name, -600), ("tamer", 9000)).cast(LEFT, ticks=3)
    assert (field[0].x, field[0].charge, field.world.pets) == (X - 600, field[0].kind.super_cost, [])


def test_a_dash_takes_six_ticks_and_stops_at_an_obstacle():
    field = Field(("dasher", 0), ("tamer", 9000)).cast(ticks=5)
    assert (field[0].x, field.run()[0].x, field.run()[0].x) == (X + 833, X + 1000, X + 1000)
    assert 325 < Field(("dasher", 0), ("tamer", 9000)).lay("o", (2, 0)).cast(ticks=9)[0].x - X <= 350
