"""The house bots. `benchmarks.royale_bots` measures how whole matches turn out."""

from dataclasses import replace
from itertools import pairwise

import pytest

from games.record import RecordedPlayer, replay
from games.royale.bots.normal import NormalBot
from games.royale.ground import BUSH, COLUMNS, fits, tile_at
from games.simulation import play_out, simulate
from tests.games.royale.field import GAME, LEFT, Field, X, Y

EASY_BOTS = [name for name in GAME.pilots if name not in GAME.characters]
FAR = ("tamer", 10500)


def drive(field, ticks, *others):
    """Let the default bot play seat 0, and return its actions. The others' actions are for the first tick."""
    bot, actions = NormalBot(0), []
    for tick in range(ticks):
        actions.append(bot(field.world) or {})
        field.run(1, actions[-1], *(() if tick else others))
    return actions


def late(field):
    """Move the clock on until the bots have stopped looting."""
    field.world.tick = 1000
    return field


def test_it_steps_out_of_the_way_of_a_shot():
    def lost(play):
        field = Field(("bruiser", 0), ("tamer", 2600)).lay("o", (-1, 0))
        field.world.shots_fired = 1  # Bots overlook every third shot.
        play(field)
        return field.lost(0)

    assert lost(lambda field: field.run(20, None, {"attack": LEFT})) == 968
    assert lost(lambda field: drive(field, 20, {"attack": LEFT})) == 0


@pytest.mark.parametrize("down", [1, -1])
def test_it_hits_an_enemy_that_walks_across_its_aim(down):
    field = late(Field(("dasher", 0), ("bruiser", 2400)))
    field[0].attacked_at = field.world.tick - 5
    first = next(action["attack"] for action in drive(field, 24, {"move": [0, down]}) if "attack" in action)
    assert 0 < first * down % 720 < 60
    assert field.lost(1) > 0


def test_when_hurt_it_hides_in_a_bush_and_heals():
    field = late(Field(("tamer", 0), ("bruiser", 3000))).lay("*", (-3, 2))
    field[0].hp, field[0].hurt_at = 1000, field.world.tick - 60
    assert not any("attack" in action for action in drive(field, 110))
    assert field.world.tiles[tile_at(field[0].x, field[0].y)] == BUSH
    assert field[0].hidden
    assert field[0].hp > 3000


def test_it_breaks_a_crate_and_takes_the_cube():
    field = Field(("tamer", 0), FAR).lay("o", (4, 3))
    drive(field, 200)
    assert field[0].cubes == 1


def test_it_leaves_before_the_poison_comes_even_for_a_crate():
    field = Field(("tamer", -7 * 300), FAR).lay("o", (-7, 1))
    field.world.tick = 1100
    drive(field, 100)
    assert (field.lost(0), field.world.is_poisoned(field[0].x, field[0].y)) == (0, False)


def test_it_knows_nothing_of_an_enemy_beyond_its_screen():
    fields = [late(Field(("tamer", 0), ("dasher", 0, down))) for down in (3300, -3300)]
    assert NormalBot(0)(fields[0].world) == NormalBot(0)(fields[1].world)
    assert NormalBot(0)(late(Field(("tamer", 0), ("dasher", 0, -3000))).world) == {"move": [0, -1]}


@pytest.fixture(scope="module")
def worlds():
    return replay(GAME, simulate(GAME, 0))


def test_no_action_depends_on_a_hidden_enemy(worlds):
    tried = 0
    for world in worlds[::37]:
        heroes = [replace(hero, x=X, y=Y, hp=1) if hero.hidden else hero for hero in world.heroes]
        pets = [replace(pet, x=X, y=Y, hp=1) if pet.hidden else pet for pet in world.pets]
        for hero in world.alive() if heroes != world.heroes else ():
            tried += 1
            other = replace(world, heroes=[hero if each.seat == hero.seat else each for each in heroes], pets=pets)
            assert NormalBot(hero.seat)(other) == NormalBot(hero.seat)(world)
    assert tried > 100


def test_default_bots_fight_never_push_at_a_wall_for_long_and_are_never_inside_one(worlds):
    assert sum(hero.hurt_by[0] != "poison" for hero in worlds[-1].heroes if hero.place) >= 8
    for seat in range(10):
        blocked = 0
        for before, world in pairwise(worlds):
            was, hero = before.heroes[seat], world.heroes[seat]
            blocked = blocked + 1 if not hero.place and any(hero.move) and (was.x, was.y) == (hero.x, hero.y) else 0
            assert blocked < 40
            assert hero.rush or hero.place or fits(world.tiles, hero.x, hero.y)


@pytest.mark.parametrize("name", ["tamer", "easy-tamer"])
def test_new_bots_can_take_over_in_the_middle_of_a_match(worlds, name):
    world = start = worlds[1500]
    bots = [GAME.pilots[name](seat) for seat in range(10)]
    for _ in range(100):
        world = GAME.step(world, [None if hero.place else bots[hero.seat](world) for hero in world.heroes])
    assert sum(hero.move != start.heroes[hero.seat].move for hero in world.alive()) >= 2


def test_the_default_bots_beat_the_easy_ones():
    names = [*EASY_BOTS, *GAME.characters, "easy-tamer", "tamer"]
    winners = [names[simulate(GAME, seed, names).result.places.index(1)] for seed in range(3)]
    assert sum(name in GAME.characters for name in winners) >= 2


@pytest.mark.parametrize("seed", range(4))
def test_easy_bots_never_stick_and_nobody_is_ever_inside_a_wall(seed):
    worlds = replay(GAME, simulate(GAME, seed, EASY_BOTS[::-1]))
    for seat in range(10):
        idle = 0
        for before, world in pairwise(worlds):
            was, hero = before.heroes[seat], world.heroes[seat]
            busy = hero.place or (was.x, was.y) != (hero.x, hero.y) or world.tick - hero.attacked_at < 40
            in_the_middle = abs(tile_at(hero.x, hero.y) // COLUMNS - 19.5) < 3
            idle = 0 if busy or in_the_middle else idle + 1
            assert idle < 40
            assert hero.rush or hero.place or fits(world.tiles, hero.x, hero.y)


@pytest.mark.parametrize("house", ["dasher", "easy-dasher"])
@pytest.mark.parametrize("name", ["orchard", "meadow", "citadel"])
def test_a_house_bot_loots_the_map_and_outlives_one_who_stands_still(name, house):
    bot, players = GAME.pilots[house](0), [RecordedPlayer(name="ada")] * 2
    record = play_out(GAME, 5, players, lambda world, seat, _: None if seat else bot(world), {"map": name})
    assert record.result.places == (1, 2)
    assert replay(GAME, record)[-1].heroes[0].cubes >= 3
