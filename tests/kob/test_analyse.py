"""`kob analyse`."""

import json

import pytest
from typer.testing import CliRunner

from games.catalog import GAMES
from games.record import Record, RecordedPlayer, Setup, play_through
from games.simulation import simulate
from kob.cli import app
from tests.engines.test_analysis import DOWN, EMPTY_MAP, IGNORED_THREE, LEFT, RIGHT, UP, in_turn


def record(name, inputs, player="Blue"):
    game, setup = GAMES[name], Setup(seed=0, seats=2, options=EMPTY_MAP if name == "snake" else {})
    *_, end = play_through(game, setup, inputs)
    players = [RecordedPlayer(name=player), RecordedPlayer(name="小红")]
    return Record(game=name, rules=1, setup=setup, players=players, inputs=inputs, result=game.result(end))


CRASH = record("snake", [[UP, DOWN], [LEFT, DOWN]]).model_dump_json()
DRAW = record("snake", [[LEFT, RIGHT]]).model_dump_json()


def kob(*arguments, given=None):
    return CliRunner().invoke(app, ["analyse", *map(str, arguments)], input=given, catch_exceptions=False)


def test_one_record_as_json_also_with_a_bom_and_crlf(tmp_path):
    (tmp_path / "a.json").write_bytes(
        ("\ufeff" + json.dumps(json.loads(CRASH), indent=1)).replace("\n", "\r\n").encode()
    )
    analysis = json.loads(kob(tmp_path / "a.json", "--json").stdout)
    assert analysis == json.loads(kob("-", "--json", given=CRASH).stdout)
    assert list(analysis) == ["steps", "decisive"]
    assert analysis["decisive"] in [{"step": 2, "seat": 0, "played": LEFT, "better": move} for move in (UP, RIGHT)]


def test_the_report_names_the_move_and_what_a_proof_assumes():
    report = kob("-", given=CRASH).stdout
    assert "Blue (seat 0) lost. Step 2: left lost at once." in report
    assert "assumes that the opponent guesses right" in report


def test_a_gomoku_report_has_points_and_a_line():
    report = kob("-", given=record("gomoku", in_turn(IGNORED_THREE)).model_dump_json()).stdout
    assert "小红 (seat 1) lost. Step " in report
    assert "  With [" in report
    assert "guesses" not in report


def test_a_name_cannot_control_the_terminal():
    assert "\x1b" not in kob("-", given=record("snake", [[LEFT, DOWN]], "\x1b[2J").model_dump_json()).stdout


def test_a_folder_gives_a_line_a_record_and_goes_on_past_a_bad_file(tmp_path):
    (tmp_path / "a.json").write_text(CRASH)
    (tmp_path / "b.JSONL").write_text(f"{DRAW}\n{CRASH}\n")
    (tmp_path / "c.json").write_text("{")
    (tmp_path / "notes.txt").write_text("not a record")
    done = kob(tmp_path)
    lines = [line.removeprefix(f"{tmp_path}/") for line in done.stdout.splitlines()]
    assert [line.split(".")[0] + line.partition(":")[2][:8] for line in lines] == [
        "a Blue (s",
        "b A draw.",
        "b Blue (s",
    ]
    assert (done.exit_code, "c.json: line 1, column 2 is not JSON" in done.stderr) == (0, True)

    answer = json.loads(kob(tmp_path, "--json").stdout)
    assert [(each["record"], bool(each["decisive"])) for each in answer["records"]] == [
        (1, True),
        (1, False),
        (2, True),
    ]
    assert [each["file"] for each in answer["refused"]] == [str(tmp_path / "c.json")]


@pytest.mark.parametrize(
    ("given", "reason"),
    [
        (json.dumps(json.loads(CRASH) | {"inputs": [[UP, DOWN]]}), "the moves stop before the match ends"),
        (simulate(GAMES["formation"], 0).model_dump_json(), "formation has no engine"),
        ("", "the file is empty"),
        ("[]", "holds no record"),
    ],
    ids=["unfinished", "another game", "empty", "no record"],
)
def test_what_cannot_be_analysed_is_refused_with_the_reason(given, reason):
    done = kob("-", given=given)
    assert (done.exit_code, done.stdout) == (1, "")
    assert reason in done.stderr


def test_a_missing_file_and_an_empty_folder_are_named(tmp_path):
    assert "gone.json: No such file or directory" in kob(tmp_path / "gone.json").stderr
    assert "holds no record" in kob(tmp_path).stderr
