"""Bots of several files."""

import gc
import io
import json
from contextlib import closing

import numpy as np
import pytest

from botproject.project import content_hash
from botrunner.errors import MissingFilesError
from botrunner.files import FileCache
from botrunner.models import Program
from botrunner.sandbox.workspace import Workspace
from tests.botrunner.service import python, question

HOUSE = {"game": "snake", "name": "easy"}


def test_modules_and_data_are_found_as_at_home(each_runner):
    weights = io.BytesIO()
    np.save(weights, np.array([0.1, 0.9]))
    source = """
import os, numpy, pathlib
import helpers
from search.deep import best
def move(state):
    open("input.txt", "w").write("scratch")
    book = (pathlib.Path(__file__).parent / "开局" / "book 1.txt").read_text()
    return [helpers.NAME, best(numpy.load("weights.npy")), book, sorted(os.listdir())]
"""
    files = {
        "helpers.py": "\ufeffNAME = '蛇'\r\n",
        "search/deep.py": "def best(values): return values.argmax()",
        "weights.npy": weights.getvalue(),
        "开局/book 1.txt": "上",
        "input.txt": "kept for testing at home",
    }
    decision = each_runner.move(each_runner.with_files(python(source), files))
    listed = ["bot.py", "helpers.py", "input.txt", "search", "weights.npy", "开局"]
    assert decision["answer"] == ["蛇", 1, "上", listed], decision


def test_errors_name_their_file(runner):
    bot = runner.with_files(python("from lib.a import *"), {"lib/a.py": "x = 1\ndef move(:", "notes.txt": "(("})
    assert [(each["file"], each["line"]) for each in runner.compile(bot)["diagnostics"]] == [("lib/a.py", 2)]
    assert "lib/a.py, line 2" in runner.move(bot)["detail"]


def test_a_traceback_shows_paths_within_the_project_even_beside_modules_with_standard_names(each_runner):
    files = {"lib/a.py": "def move(state):\n    return state['nope']", "token.py": "", "traceback.py": ""}
    detail = each_runner.move(each_runner.with_files(python("import token\nfrom lib.a import *"), files))["detail"]
    assert "File \"lib/a.py\", line 2, in move\n    return state['nope']" in detail


def test_a_changed_file_makes_another_bot(runner):
    bots = [runner.with_files(python("from a import move"), {"a.py": f"move = lambda _: {n}"}) for n in (1, 2)]
    assert [each["answer"] for each in runner.decide(*map(question, bots))] == [1, 2]


@pytest.mark.parametrize("first_line", ["import math", "import os"], ids=["process kept", "process replaced"])
def test_each_game_of_a_series_loads_the_modules_anew(runner, first_line):
    files = {"memory.py": f"{first_line}\nmoves = []"}
    source = "from memory import moves\ndef move(state):\n    moves.append(0)\n    print(len(moves))\n    return 0"
    series = {"game": "snake", "bots": [runner.with_files(python(source), files), HOUSE], "seed": 0, "stop": 4}
    games = [json.loads(line) for line in runner.http.post("/series", json=series).text.splitlines()]
    assert [game["logs"][game["seat"]][0]["prints"] for game in games] == ["1\n"] * 4


def test_files_that_were_not_sent_are_asked_for(runner):
    missing = content_hash(b"never sent")
    bot = python("move = print") | {"files": {"a.txt": missing}}
    series = {"game": "snake", "bots": [HOUSE, bot], "seed": 0, "stop": 1}
    for reply in (
        runner.http.post("/compile", json=bot),
        runner.ask(question(bot)),
        runner.http.post("/series", json=series),
    ):
        assert (reply.status_code, reply.json()) == (424, {"missing": [missing]})


@pytest.mark.parametrize("path", ["../a.txt", "/a.txt", "a/../../b", "bot.py", "bot.py/a"])
def test_a_path_that_does_not_fit_the_folder_is_refused(runner, path):
    assert runner.http.post("/compile", json=runner.with_files(python("move = print"), {path: "a"})).status_code == 422


def test_a_folder_outlasts_the_cache_and_goes_with_its_last_user():
    with closing(Workspace(None)) as workspace:
        cache = FileCache(workspace, capacity=5000)
        program = Program(language="python", source="", files={"a": cache.put(b"first")})
        folder = cache.lay_out(program)
        cache.put(b"second")
        path = cache.lay_out(program).path
        assert (path, (path / "a").read_bytes()) == (folder.path, b"first")
        del folder
        gc.collect()
        assert not path.exists()
        with pytest.raises(MissingFilesError):
            cache.lay_out(program)
