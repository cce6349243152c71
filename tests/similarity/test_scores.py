"""Disguised copies score high, and independent bots low. The bots are model-written."""

import itertools
from pathlib import Path
from random import Random

import pytest

from benchmarks.copied_bots.bots import Bot, independent_bots
from benchmarks.copied_bots.disguises import all_disguises, edit_lines, rename, reorder
from kob.starter.languages import local_files
from similarity import shipped
from similarity.comparison import Comparison
from similarity.sources import sources_of

BOTS = independent_bots()
PYTHON = {name: bot for name, bot in BOTS.items() if bot.language == "python"}
TEMPLATES = Path(shipped.__file__).parents[1] / "games/snake/templates"


def compare(bots, starters=()):
    sources = {name: sources_of(bot.files() if isinstance(bot, Bot) else bot) for name, bot in bots.items()}
    return Comparison(sources, ["snake"], [sources_of(each.files()) for each in starters])


def listed(bots, starters=()):
    return {(pair.a, pair.b): pair.score for pair in compare(bots, starters).pairs()}


def test_independent_bots_are_not_listed():
    assert listed(BOTS) == {}


@pytest.mark.parametrize(("disguise", "least"), [(all_disguises, 0.9), (edit_lines, 0.7)])
def test_each_disguised_copy_is_paired_with_its_original_alone(disguise, least):
    found = listed(BOTS | {f"{name} copy": disguise(bot, Random(name)) for name, bot in BOTS.items()})
    assert {pair for pair, score in found.items() if score > 0.4} == {(name, f"{name} copy") for name in BOTS}
    assert min(found[name, f"{name} copy"] for name in BOTS) > least


@pytest.mark.parametrize(("size", "others"), [(3, 0), (5, 2), (20, 10)])
def test_a_source_that_many_share_is_no_idiom(size, others):
    ring = {str(number): all_disguises(BOTS["python-tail_chaser"], Random(number)) for number in range(size)}
    found = listed(ring | dict(list(PYTHON.items())[:others]))
    assert set(found) == set(itertools.combinations(ring, 2))
    assert min(found.values()) > 0.9


def test_a_copied_half_is_listed_below_a_whole_copy():
    search = BOTS["python-tail_chaser"].text.partition("def move")[0]
    half = Bot("python", search + BOTS["python-wall_hugger"].text.replace("return NAMES[d]", "return astar(r, c, d)"))
    [score] = listed({"original": BOTS["python-tail_chaser"], "half": half}).values()
    assert 0.4 < score < 0.8


def test_annotations_wrapping_and_line_endings_change_nothing():
    plain = BOTS["python-voronoi_maps"].text
    typed = plain.replace(
        "(start, occupied):", "(\n    start: tuple[int, int],\n    occupied: set,\n) -> dict[int, int]:"
    )
    typed = typed.replace("dist = {", "dist: dict[int, int] = {").replace(":\n            continue", ": continue")
    saved = typed.replace("\n", "\r\n").encode("utf-8-sig")
    assert listed({"a": Bot("python", plain), "b": {"bot.py": saved}}) == {("a", "b"): 1}


def test_a_starter_is_left_out_even_when_renamed():
    starter = BOTS["python-alpha_beta"]
    handed_in = {name: rename(starter, Random(name)) for name in "ab"}
    assert listed(handed_in) == {("a", "b"): 1}
    assert listed(handed_in, [starter]) == {}


def test_a_copy_is_found_beside_a_starter():
    starter = Bot("python", BOTS["python-alpha_beta"].text.partition("def move")[0])
    own = {"a": "python-rollouts", "b": "python-rollouts", "c": "python-negamax"}
    assert listed({name: Bot("python", BOTS[bot].text, starter.text) for name, bot in own.items()}, [starter]) == {
        ("a", "b"): 1
    }


@pytest.mark.parametrize(
    ("language", "entry"), [("python", "bot.py"), ("java", "Bot.java"), ("javascript", "bot.js"), ("cpp", "bot.cpp")]
)
def test_our_templates_are_left_out_even_when_renamed(language, entry):
    template = Bot(language, (TEMPLATES / entry).read_text("utf-8"))
    assert listed({name: rename(template, Random(name)).files() | local_files(language) for name in "abc"}) == {}


def test_identical_tiny_bots_are_not_listed():
    tiny = "def move(state):\n    r, c = state['you'][0]\n    for d, (a, b) in enumerate([(-1, 0), (0, 1), (1, 0)]):\n"
    tiny += "        if not state['walls'][r + a][c + b]:\n            return d\n    return 3\n"
    assert listed({"a": Bot("python", tiny), "b": Bot("python", tiny), "empty": {"bot.py": b""}, "none": {}}) == {}


@pytest.mark.parametrize("name", ["easy", "medium", "hard"])
def test_a_house_bot_in_one_renamed_file_is_found(name):
    files = shipped.house_bots(["snake"])[f"house:snake/{name}"].files
    copy = rename(Bot("python", "\n".join(line for file in files for line in file.lines)), Random(1))
    found = listed({"copy": copy})
    assert list(found) == [("copy", f"house:snake/{name}")]
    assert min(found.values()) > 0.8


def test_the_house_bots_that_are_engines_are_not_compared():
    assert list(shipped.house_bots(["gomoku"])) == [f"house:gomoku/{name}" for name in ("easy", "medium", "hard")]


def test_passages_give_the_lines_and_files_of_moved_code():
    original = BOTS["python-flood_stack"].text
    before, marker, rest = original.partition("def area")
    area, _, move = (marker + rest).partition("def move")
    moved = Bot("python", f"# Mine\n\n{before}def move{move}", "\n" * 10 + area)
    view = compare({"a": Bot("python", original), "b": moved}).side_by_side("a", "b")
    [passage] = [each for each in view.passages if each.b.path == "Extra.py"]
    assert (passage.a.path, passage.a.first, passage.a.last) == ("bot.py", 9, 19)
    assert (passage.b.first, passage.b.last) == (11, 21)
    assert "\n".join(excerpt.text for excerpt in view.a[0].excerpts) == original.rstrip()
    assert [excerpt.text for excerpt in view.b[1].excerpts if excerpt.passages] == [area.rstrip()]


def test_a_passage_does_not_run_into_the_next_function():
    original = BOTS["python-alpha_beta"]
    passages = compare({"a": original, "b": reorder(original, Random(2))}).passages("a", "b")
    assert [(each.a.first, each.a.last) for each in passages][:3] == [(5, 11), (13, 21), (23, 40)]
