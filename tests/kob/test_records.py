"""`kob verify` and `kob simulate`."""

import json
import subprocess
from pathlib import Path

import pytest
from typer.testing import CliRunner

from games.catalog import GAMES
from kob.cli import app
from tests.support.server import KOB

CLASSIC_FILE = Path(__file__).parents[1] / "games/snake/classic-records.jsonl"
CLASSIC = [json.loads(line) for line in CLASSIC_FILE.read_text().splitlines()[:3]]
LINES = "\n".join(map(json.dumps, CLASSIC))


def kob(*arguments, given=None):
    return CliRunner().invoke(app, list(map(str, arguments)), input=given, catch_exceptions=False)


def test_verify_accepts_the_300_classic_records():
    done = kob("verify", CLASSIC_FILE)
    assert (done.exit_code, done.output) == (0, "300 of 300 records agree with the rules.\n")


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.slow
def test_simulate_writes_the_same_bytes_for_a_seed_and_verify_accepts_them(tmp_path, game):
    subprocess.run([*KOB, "simulate", game, "--seed", "0", "--out", tmp_path / "a"], check=True)
    for name, seed in (("b", 0), ("c", 1)):
        assert kob("simulate", game, "--seed", seed, "--out", tmp_path / name).exit_code == 0
    a, b, c = ((tmp_path / name).read_bytes() for name in "abc")
    assert a == b != c
    assert kob("verify", "-", given=a + c).output.startswith("2 of 2")


@pytest.mark.parametrize(
    "content",
    [
        ("\r\n" + LINES.replace("\n", "  \r\n\r\n")).encode("utf-8-sig"),
        b"".join(json.dumps(each).encode("utf-8-sig") for each in CLASSIC),
        json.dumps(CLASSIC, indent=1),
        json.dumps({"records": [{"a_username": "甲", "record": each} for each in CLASSIC]}, ensure_ascii=False),
        LINES.replace("asteps", "ASteps").replace("bsx", "BSx"),
    ],
    ids=["from notepad", "joined files", "array", "classic page", "classic socket"],
)
def test_verify_reads_files_as_people_keep_them(content):
    assert kob("verify", "-", given=content).output.startswith("3 of 3")


def test_verify_names_each_false_record():
    ours = json.loads(kob("simulate", "Flyer").output)
    ours["result"]["steps"] += 1
    done = kob("verify", "-", given="\n\n".join(map(json.dumps, [CLASSIC[0] | {"loser": "a"}, CLASSIC[1], ours, 7])))
    assert done.exit_code == 1
    assert [line.partition(":")[0] for line in done.output.splitlines()] == [
        "Record 1 (line 1)",
        "Record 3 (line 5)",
        "Record 4 (line 7)",
        "1 of 4 records agree with the rules.",
    ]


@pytest.mark.parametrize(
    ("content", "why"),
    [
        (b" \n", "empty"),
        (b"[]", "no record"),
        (LINES[:-9], "line 3"),
        (LINES.encode("utf-16"), "UTF-8"),
        (b"[" * 100_000, "too deeply"),
    ],
    ids=range(5),
)
def test_verify_says_why_it_cannot_read_a_file(content, why):
    done = kob("verify", "-", given=content)
    assert done.exit_code == 1
    assert why in done.output


def test_simulate_says_what_is_wrong(tmp_path):
    assert "try snake" in kob("simulate", "chess").output
    assert "Cannot write" in kob("simulate", "snake", "--out", tmp_path / "no" / "file").output
