"""`kob similarity` on a folder or a zip of submissions."""

import csv
import gc
import json
import time
import traceback
from random import Random

import pytest
from typer.testing import CliRunner

from benchmarks.copied_bots.bots import independent_bots
from benchmarks.copied_bots.disguises import all_disguises
from kob.cli import app
from kob.starter.project import write_files
from tests.support.projects import zipped

BOTS = independent_bots()
ORIGINAL = BOTS["python-alpha_beta"]
FILES = {
    "=张三.py": b"# </pre><script>alert(1)</script>\n" + ORIGINAL.text.encode(),
    **{f"bob/{path}": content for path, content in all_disguises(ORIGINAL, Random(1)).files().items()},
    "carol.py": BOTS["python-negamax"].text.encode(),
    "dave.pdf": b"%PDF",
}


def run(*arguments, code=0):
    done = CliRunner().invoke(app, ["similarity", *map(str, arguments)], catch_exceptions=False)
    assert done.exit_code == code, done.output
    return done


@pytest.fixture
def folder(tmp_path):
    write_files(tmp_path / "class", FILES)
    return tmp_path / "class"


def test_a_folder_and_a_zip_give_the_same_pairs_and_refusals(folder, tmp_path):
    (tmp_path / "class.zip").write_bytes(zipped(FILES))
    report = json.loads(run(folder, "--json").stdout)
    assert json.loads(run(tmp_path / "class.zip", "--json").stdout) == report
    [pair], [refused] = report["pairs"], report["refused"]
    assert (pair["a"], pair["b"]) == ("=张三.py", "bob")
    assert 0.9 < pair["score"] <= 1
    assert {passage["b"]["path"] for passage in pair["passages"]} == {"bot.py", "Extra.py"}
    assert refused["name"] == "dave.pdf"
    assert "not a bot" in refused["reason"]


def test_the_lowest_score_can_be_chosen(folder):
    scores = [
        pair["score"] for pair in json.loads(run(folder, "--json", "--min-score", 0, "--game", "snake").stdout)["pairs"]
    ]
    assert len(scores) == 3 + 3 * 3
    assert scores == sorted(scores, reverse=True)


@pytest.mark.parametrize("name", ["given/lib/search.py", "given", "given.zip"])
def test_a_starter_is_left_out(folder, tmp_path, name):
    write_files(tmp_path, {"given/lib/search.py": ORIGINAL.text.encode(), "given.zip": zipped(ORIGINAL.files())})
    assert json.loads(run(folder, "--json", "--starter", tmp_path / name).stdout)["pairs"] == []


def test_names_and_sources_stay_text_in_the_files(folder, tmp_path):
    text = run(folder, "--out", tmp_path / "out", "--language", "zh").stdout
    assert "=张三.py  bob" in text
    assert "dave.pdf: This is not a bot" in text
    page = (tmp_path / "out/similarity.html").read_text("utf-8")
    assert "&lt;/pre&gt;&lt;script&gt;alert(1)" in page
    assert "不是结论" in page
    _, row = csv.reader((tmp_path / "out/similarity.csv").read_text("utf-8-sig").splitlines())
    assert row[:2] == ["'=张三.py", "bob"]


def test_bad_arguments_get_a_message(folder, tmp_path):
    (tmp_path / "empty").mkdir()
    assert "Cannot read" in run(tmp_path / "missing", code=1).stderr
    assert "holds no bot" in run(tmp_path / "empty", code=1).stderr
    assert "holds no source file" in run(folder, "--starter", folder / "dave.pdf", code=1).stderr
    assert "Cannot write" in run(folder, "--out", folder / "carol.py", code=1).stderr


def test_slow_garbage_collections_cut_no_file_short(folder):
    def collect_slowly(phase, info):
        """Stand in for a large heap, whenever a collection starts within the lexer."""
        if phase == "start" and any(frame.f_code.co_name == "lex" for frame, _ in traceback.walk_stack(None)):
            until = time.thread_time() + 0.3
            while time.thread_time() < until:
                pass

    report, thresholds = run(folder, "--json").stdout, gc.get_threshold()
    gc.callbacks.append(collect_slowly)
    gc.set_threshold(100)
    try:
        assert run(folder, "--json").stdout == report
    finally:
        gc.set_threshold(*thresholds)
        gc.callbacks.remove(collect_slowly)
