"""What the platform relies on, for every game."""

import json
from contextlib import suppress
from importlib import import_module
from importlib.resources import files
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from botrunner.languages import LANGUAGES
from games.bilingual import in_chinese
from games.catalog import GAMES, game_of
from games.chance import MAX_SEED, Chance
from games.house_names import EASY
from games.interface import RESIGN, BadSetupError, Timing
from games.record import Record, replay
from games.record_file import read_entries, read_record
from games.simulation import simulate

every_game = pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
seeds = st.integers(0, MAX_SEED)
anything = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=5),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=3), inner, max_size=3),
)


def match_of(game, seed):
    """Simulate a match between weaker bots, which play long enough for a small part of the strongest ones' CPU time."""
    return simulate(game, seed, [name for name in game.house if name == "medium" or name.startswith(EASY)])


@every_game
@settings(max_examples=3)
@given(seed=seeds)
def test_a_match_ends_repeats_and_survives_a_round_trip(game, seed):
    record = match_of(game, seed)
    assert match_of(game, seed).model_dump_json() == record.model_dump_json()
    states = replay(game, Record.model_validate_json(record.model_dump_json()))
    assert game.result(states[-1]) == record.result
    assert min(record.result.places) == 1


@every_game
def test_a_step_changes_no_earlier_state_and_no_scene(game):
    record = match_of(game, 1)
    state = game.start(1, game.seats, {})
    scene = json.dumps(game.scene(state))
    for actions in record.inputs:
        before = json.dumps(game.view(state, None))
        following = game.step(state, actions)
        assert json.dumps(game.view(state, None)) == before
        assert json.dumps(game.scene(following)) == scene
        state = following


@every_game
def test_a_game_that_hides_nothing_shows_everyone_the_same(game):
    for state in replay(game, match_of(game, 2)):
        assert game.hides or all(game.view(state, seat) == game.view(state, None) for seat in range(game.seats))


@pytest.mark.parametrize("game", [game for game in GAMES.values() if game.hides], ids=lambda game: game.name)
def test_no_view_depends_on_a_hidden_fact(game):
    """The game's `hidden_facts` gives states that differ from a real one only in what some viewers may not know."""
    variants, tried = import_module(f"tests.games.{game.name}.hidden_facts").variants, 0
    for state in (state for seed in range(3) for state in replay(game, match_of(game, seed))):
        for other, unaware in variants(state):
            tried += 1
            assert game.replay_view(other) != game.replay_view(state)
            assert (game.scene(other), game.turn(other)) == (game.scene(state), game.turn(state))
            assert all(game.view(other, viewer) == game.view(state, viewer) for viewer in unaware)
    assert tried > 20


@every_game
@settings(max_examples=3)
@given(seed=seeds)
def test_a_match_in_which_nobody_acts_ends(game, seed):
    state = game.start(seed, game.seats, {})
    for _ in range(10_000):
        if game.result(state):
            break
        state = game.step(state, [None] * game.seats)
    assert game.result(state)


@pytest.mark.parametrize("game", [game for game in GAMES.values() if game.resigns], ids=lambda game: game.name)
def test_any_seat_can_resign_at_once_and_does_not_win_by_it(game):
    seats = game.fewest_seats or game.seats
    for seat in range(seats):
        result = game.result(game.step(game.start(3, seats, {}), [RESIGN if n == seat else None for n in range(seats)]))
        assert result.places[seat] == seats


@every_game
def test_what_a_game_declares_fits_together(game):
    assert bool(game.house_bots) != bool(game.pilots)
    assert game.timing is Timing.TURNS or not game.house_bots, "the bot runner is too far away for a tick"
    assert game.seats == 1 or game.timing is Timing.TICKS or not game.pilots
    assert game.seats == 1 or not game.ghosts
    assert game.house_bots or not game.gomocup, "an engine is an uploaded bot"
    assert set(game.characters) <= set(game.pilots)
    assert json.loads(json.dumps(dict(game.menu))).keys() == game.menu.keys()


@pytest.mark.parametrize("game", [game for game in GAMES.values() if game.house_bots], ids=lambda game: game.name)
def test_a_game_that_takes_bots_has_a_template_in_each_language(game):
    names = {file.name.lower() for file in files(f"games.{game.name}").joinpath("templates").iterdir()}
    assert {f"bot{language.extension}" for language in LANGUAGES.values()} <= names


@every_game
def test_the_showcase_replays(game):
    lines = files(f"games.{game.name}").joinpath("showcase.jsonl").read_bytes().splitlines()
    assert lines
    for record in map(Record.model_validate_json, lines):
        assert game_of(record).result(replay(game_of(record), record)[-1]) == record.result


@pytest.mark.parametrize(
    "game",
    [game for game in GAMES.values() if game.turn(game.start(0, game.seats, {})).seats],
    ids=lambda game: game.name,
)
@given(answer=anything)
def test_any_answer_is_refused_with_a_reason_or_can_be_played(game, answer):
    state = game.start(0, game.seats, {})
    seat, action = game.turn(state).seats[0], game.bot_action(answer)
    if (why := game.check(state, seat, action)) is None:
        assert game.step(state, [action if number == seat else None for number in range(game.seats)]) != state
    else:
        assert why.strip()
        assert not in_chinese(why).isascii()


@every_game
@pytest.mark.parametrize(("seats", "options"), [(0, {}), (1000, {}), (None, {"unheard of": 1})])
def test_a_bad_setup_is_refused(game, seats, options):
    with pytest.raises(BadSetupError) as refusal:
        game.start(0, game.seats if seats is None else seats, options)
    assert not refusal.value.cause_zh.isascii()


@every_game
def test_golden_records_still_replay(game):
    """If this fails, a change of rules or of format would alter matches that users have stored."""
    entries = read_entries((Path(__file__).parent / game.name / "golden.jsonl").read_bytes())
    records = [read_record(entry) for _, entry in entries]
    assert {record.rules for record in records} == set(range(1, game.rules + 1)), "each version needs a record"
    for record in records:
        version = game_of(record)
        assert version.result(replay(version, record)[-1]) == record.result


@every_game
def test_every_earlier_version_of_the_rules_is_kept(game):
    assert [(each.name, each.rules) for each in game.earlier_versions] == [(game.name, n) for n in range(1, game.rules)]


def test_chance_gives_the_published_splitmix64_sequence():
    chance = Chance(1234567)
    assert [chance.below(2**64) for _ in range(2)] == [6457827717110365317, 3203168211198807973]


@every_game
@given(value=anything, data=st.data())
def test_any_value_of_an_option_is_refused_or_gives_a_match(game, value, data):
    name = data.draw(st.sampled_from(["characters", "map", *game.menu]))
    with suppress(BadSetupError):
        assert game.result(game.start(0, game.seats, {name: value})) is None


def test_the_game_in_the_docs_can_be_played():
    page = (Path(__file__).parents[2] / "docs" / "adding-a-game.md").read_text()
    example = {"__name__": "games"}
    exec(page.split("```python")[1].split("```")[0], example)
    record = simulate(example["Nim"](), 1)
    assert len(replay(example["Nim"](), record)) > 5
    assert record.result.places == (1, 2)
