"""Formation Battle's rules and formations."""

from dataclasses import replace
from itertools import combinations, pairwise, product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from games.chance import MAX_SEED
from games.formation.armies import FORMATIONS, KINDS, Army
from games.formation.game import Formation
from games.formation.rules import Battle, Unit, advance, line_up
from games.interface import BadSetupError, Result
from games.record import BadRecordError, replay
from games.simulation import simulate

GAME = Formation()
NEVER = 10**6


def warrior(x, y, acts_at=1, **more):
    return Unit(Army.LEFT, "red", x, y, acts_at, **more)


def serpent(x, y, acts_at=NEVER, **more):
    return Unit(Army.RIGHT, "serpent", x, y, acts_at, **more)


def after_a_tick(*units, seed=0):
    return advance(Battle(units, seed)).units


def living(battle):
    return [unit for unit in battle.units if unit.died_at is None]


def progress(battle):
    """Return a measure that falls with every death, and whenever the closest enemies come closer."""
    pairs = [(a, b) for a, b in combinations(living(battle), 2) if a.army != b.army]
    return len(living(battle)), min(((a.x - b.x) ** 2 + (a.y - b.y) ** 2 for a, b in pairs), default=0)


def on_the_field(unit):
    return 0 <= unit.x <= 1100 and 0 <= unit.y <= 800


def fought_out(battle):
    states = [battle]
    while not states[-1].winner:
        assert len(states) < 10_000
        states.append(advance(states[-1]))
    return states


def test_the_default_line_up():
    assert [(unit.kind, unit.x, unit.y) for unit in GAME.start(0, 1, {}).units] == [
        *[("red", 0, 400), ("orange", 80, 500), ("yellow", 160, 400), ("green", 240, 500)],
        *[("cyan", 320, 400), ("blue", 400, 500), ("violet", 480, 400)],
        *[("serpent", x, 400) for x in (700, 780, 860, 940)],
        *[("scorpion", *at) for at in ((780, 480), (780, 320), (860, 560), (860, 240))],
    ]


@pytest.mark.parametrize(
    ("enemy", "reached"),
    [((900, 700), (510, 405)), ((0, 0), (490, 395)), ((503, 700), (503, 405)), ((600, 398), (510, 398))],
)
def test_a_step_is_at_most_ten_by_five_and_never_overshoots(enemy, reached):
    moved, _ = after_a_tick(warrior(500, 400), serpent(*enemy))
    assert (moved.x, moved.y) == reached


def test_the_nearest_living_enemy_is_chosen_and_ties_go_to_the_lower_id():
    others = warrior(510, 400, NEVER), serpent(520, 400, died_at=0), serpent(0, 0), serpent(700, 400), serpent(300, 400)
    assert after_a_tick(warrior(500, 400), *others)[0].foe == 4


@pytest.mark.parametrize(("dx", "dy", "deaths"), [(99, 99, 1), (-99, -99, 1), (0, 0, 1), (100, 0, 0), (0, -100, 0)])
def test_a_duel_needs_both_distances_below_a_figure(dx, dy, deaths):
    units = after_a_tick(warrior(500, 400), serpent(500 + dx, 400 + dy))
    assert sum(unit.died_at == 1 for unit in units) == deaths


def test_an_action_is_one_duel_with_a_fair_coin():
    ends = [after_a_tick(warrior(0, 0), serpent(10, 0), serpent(20, 0), seed=seed) for seed in range(1000)]
    assert all([a.died_at, b.died_at, c.died_at] in ([1, None, None], [None, 1, None]) for a, b, c in ends)
    assert 450 < sum(units[0].died_at == 1 for units in ends) < 550


def test_a_unit_killed_earlier_in_the_tick_does_not_act():
    for seed in range(20):
        first, second, third = after_a_tick(warrior(0, 0), serpent(10, 0, acts_at=1), warrior(20, 0, NEVER), seed=seed)
        assert (second.died_at and not first.died_at and not third.died_at) or first.died_at


def test_each_unit_acts_on_its_own_timer_of_two_to_six_ticks():
    states = fought_out(GAME.start(1, 1, {}))[:60]
    rear = [[now.tick for was, now in pairwise(states) if was.units[own].x != now.units[own].x] for own in (0, 1, 2)]
    assert {later - earlier for ticks in rear for earlier, later in pairwise([0, *ticks])} == {2, 3, 4, 5, 6}
    assert len(set(map(tuple, rear))) == 3


def test_the_winner_is_announced_when_the_last_corpse_has_shown_for_twenty_ticks():
    states = fought_out(Battle((warrior(0, 0), serpent(50, 0, died_at=0)), seed=0))
    assert [GAME.view(state, None)["units"][1] for state in states] == [*[(50, 0, None, n) for n in range(20)], None]
    assert [GAME.result(state) for state in states] == [*[None] * 20, Result((1,), (1,), ("left_won",), 20)]


def test_a_corpse_of_the_winning_army_delays_nothing():
    battle = Battle((warrior(0, 0, died_at=0), serpent(50, 0), serpent(90, 0, died_at=10)), seed=0, tick=20)
    assert GAME.result(battle) == Result((1,), (1,), ("right_won",), 20)
    assert GAME.result(replace(battle, tick=19)) is None


places = st.tuples(st.integers(0, 1100), st.integers(0, 800))
line_ups = st.fixed_dictionaries({army: st.tuples(*[places] * len(KINDS[army])) for army in Army})


@settings(max_examples=15)
@given(seed=st.integers(0, MAX_SEED), anywhere=line_ups)
def test_no_line_up_can_stall_or_leave_the_field(seed, anywhere):
    states = fought_out(line_up(seed, anywhere))
    assert all(on_the_field(unit) for state in states for unit in state.units)
    measures = [progress(state) for state in states[:-19]]
    assert measures == sorted(measures, reverse=True)
    assert all(later < earlier for earlier, later in zip(measures, measures[6:], strict=False))


@pytest.mark.parametrize(("left", "right"), list(product(*FORMATIONS.values())))
def test_every_offered_line_up_starts_apart_and_ends(left, right):
    battle = GAME.start(7, 1, {"left": left, "right": right})
    assert all(map(on_the_field, battle.units))
    for a, b in combinations(battle.units, 2):
        assert max(abs(a.x - b.x), abs(a.y - b.y)) >= (80 if a.army == b.army else 100)
    end = fought_out(battle)[-1]
    assert {unit.army for unit in living(end)} == {end.winner}


@pytest.mark.parametrize("army", Army)
def test_the_menu_gives_the_places_that_a_battle_starts_from(army):
    assert len({frozenset(offer["places"]) for offer in GAME.menu[army]}) == 6
    for offer in GAME.menu[army]:
        units = GAME.start(0, 1, {army.value: offer["name"]}).units
        assert tuple((unit.x, unit.y) for unit in units if unit.army == army) == offer["places"]


@pytest.mark.parametrize("name", ["arrow", "", None, 0, ["zigzag"], {}])
def test_a_formation_that_the_army_lacks_is_refused_with_the_choices(name):
    with pytest.raises(BadSetupError, match="left army's formation is one of zigzag, wedge"):
        GAME.start(0, 1, {"left": name})


@pytest.mark.parametrize(
    ("change", "english", "chinese"),
    [
        ({"scores": (99,)}, "the stored score is 99, but the rules give {0}", "记录的得分是 99，但按规则应是 {0}"),
        ({"places": ()}, "the stored placing is empty, but the rules give 1", "记录的名次是 空，但按规则应是 1"),
        (
            {"causes": (None,)},
            "the stored ending is not the one that the rules give",
            "记录的结局与按规则得出的结局不符",
        ),
    ],
)
def test_a_false_result_is_refused_in_plain_words(change, english, chinese):
    record = simulate(GAME, 1)
    with pytest.raises(BadRecordError) as refused:
        replay(GAME, record.model_copy(update={"result": replace(record.result, **change)}))
    (score,) = record.result.scores
    assert (str(refused.value), refused.value.cause_zh) == (english.format(score), chinese.format(score))
