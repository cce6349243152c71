import csv
import json
import shutil
import signal
import subprocess
import time

import pytest

from games.record import Record
from tests.kob.duel_runs import ENVIRONMENT, KOB, TEMPLATE, result

pytestmark = pytest.mark.slow


def tournament(*arguments):
    return subprocess.run([*KOB, "tournament", *map(str, arguments)], env=ENVIRONMENT, capture_output=True, text=True)


def table(*arguments):
    ran = tournament(*arguments, "--json")
    assert ran.returncode == 0, ran.stderr
    return json.loads(ran.stdout)


@pytest.fixture
def folder(tmp_path):
    folder = tmp_path / "class"
    (folder / "张三").mkdir(parents=True)
    shutil.copy(TEMPLATE, folder / "张三/bot.py")
    (folder / "=up.py").write_text("def move(state):\n    return 'up'\n")
    (folder / "<i>crash.py").write_text("def move(state):\n    raise ValueError('<script>')\n")
    (folder / "syntax.py").write_text("def move(state)\n")
    (folder / "essay.pdf").write_text("")
    return folder


def test_the_rest_play_beside_broken_submissions_and_a_zip_gives_the_same_table(folder, tmp_path):
    options = "--games", 4, "--seed", 5, "--baseline", "house:easy"
    played = table(folder, *options, "--out", tmp_path / "out", "--save-games", tmp_path / "games")
    best, _, worst = played["standings"]
    assert (best["name"], best["rank"], best["wins"] + best["draws"] + best["losses"]) == ("张三", 1, 8)
    assert (worst["name"], worst["rank"], worst["faults"], worst["wins"]) == ("<i>crash.py", 3, 8, 0)
    assert [each["name"] for each in played["refused"]] == ["essay.pdf", "syntax.py"]
    assert "line 1" in played["refused"][1]["reason"]
    against = best["baselines"]["house:easy"]
    assert [against["wins"], against["losses"]] == result(TEMPLATE, "house:easy", *options[:4])["wins"]
    assert table(shutil.make_archive(tmp_path / "all", "zip", tmp_path, "class"), *options) == played

    rows = list(csv.DictReader((tmp_path / "out/results.csv").read_text("utf-8-sig").splitlines()))
    assert [(row["Name"], row["Rank"]) for row in rows[:2]] == [("张三", "1"), ("'=up.py", "2")]
    report = (tmp_path / "out/report.html").read_text()
    assert "ValueError: &lt;script&gt;" in report
    assert "<i>crash" not in report
    saved = [Record.model_validate_json(path.read_bytes()) for path in (tmp_path / "games").iterdir()]
    assert len(saved) == played["games"] == 24
    assert sum(player.name == "张三" for record in saved for player in record.players) == 12


def test_a_knockout_is_seeded_from_swiss_and_a_tie_goes_to_the_higher_seed(folder, tmp_path):
    shutil.copy(TEMPLATE, folder / "twin.py")
    swiss = table(folder, "--format", "swiss", "--games", 2, "--out", tmp_path / "swiss")
    options = "--format", "knockout", "--games", 2, "--seeded-from", tmp_path / "swiss/results.json", "--top", 2
    final = table(folder, *options, "--out", tmp_path / "final", "--language", "zh")
    assert [row["name"] for row in final["standings"]] == [row["name"] for row in swiss["standings"][:2]]
    assert (final["games"], final["refused"]) == (8, [])
    assert "决赛" in (tmp_path / "final/report.html").read_text()
    assert tournament(folder, *options, "--out", tmp_path / "swiss").returncode == 2


def test_ctrl_c_gives_the_results_so_far(folder, tmp_path):
    games = tmp_path / "games"
    command = [*KOB, "tournament", folder, "--games", "10000", "--json", "--save-games", games]
    with subprocess.Popen(command, env=ENVIRONMENT, stdout=subprocess.PIPE) as running:
        while running.poll() is None and not list(games.glob("*")):
            time.sleep(0.05)
        running.send_signal(signal.SIGINT)
        played = json.loads(running.communicate()[0])
    assert (running.returncode, played["finished"], played["games"]) == (130, False, len(list(games.iterdir())))


@pytest.mark.parametrize(
    ("name", "message"), [("gone", "Cannot read"), ("class/essay.pdf", "not a zip"), ("empty", "holds no bot")]
)
def test_a_path_without_bots(folder, tmp_path, name, message):
    (tmp_path / "empty").mkdir()
    ran = tournament(tmp_path / name)
    assert (ran.returncode, message in ran.stderr, "Traceback" in ran.stderr) == (1, True, False)
