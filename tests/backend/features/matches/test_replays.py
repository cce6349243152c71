"""Replays of stored matches and of uploaded records."""

import json
import re

import pytest
from pydantic import ValidationError

from games.record import Record
from tests.support.paths import ROOT
from tests.support.players import Player, error_code, play_match

CLASSIC = (ROOT / "tests/games/snake/classic-records.jsonl").read_bytes()
ENGLISH = re.compile("[a-z] [a-z]", re.IGNORECASE)
"""Two words in a row. One alone is the name of a field or a format."""


@pytest.fixture(scope="module")
def match(server):
    return play_match(Player(server, "赢家"), Player(server))


@pytest.fixture(scope="module")
def download(server, match):
    return server.http.get(f"/api/v1/matches/{match['id']}/record")


def test_a_replay_needs_no_login_and_ends_where_the_match_did(server, match):
    replay = server.http.get(f"/api/v1/matches/{match['id']}/replay").json()
    assert replay["match"] == match
    assert replay["frames"][0]["snakes"] == [[[11, 1]], [[1, 12]]]
    assert [len(replay["frames"]), replay["frames"][-1]["causes"]] == [6, match["result"]["causes"]]


def test_a_download_opens_again_however_it_was_saved(server, match, download):
    assert download.headers["content-disposition"] == f'attachment; filename="snake-{match["id"]}.json"'
    stored = server.http.get(f"/api/v1/matches/{match['id']}/replay").json()
    by_notepad = json.dumps(download.json(), indent=2, ensure_ascii=False).replace("\n", "\r\n").encode("utf-8-sig")
    for content in (download.content, by_notepad):
        assert server.http.post("/api/v1/replays", content=content).json() == stored | {"match": None}


def test_any_record_of_a_classic_file_opens(server):
    replay = server.http.post("/api/v1/replays?index=1", content=CLASSIC).json()
    assert (len(replay["frames"]), replay["record"]["result"]["places"]) == (14, [1, 1])
    assert error_code(server.http.post("/api/v1/replays?index=300", content=CLASSIC), 422) == "bad_record"


@pytest.mark.parametrize(
    ("change", "why"),
    [
        ({"format": 2}, "format"),
        ({"rules": 9}, "rules 9"),
        ({"game": "chess"}, "chess"),
        ({"inputs": []}, "stop before"),
        ({"inputs": [[9, 0]]}, "step 1, seat 0"),
        ({"inputs": [[0]]}, "each of the 2 seats"),
        ({"players": []}, "player for each seat"),
        ({"players": [{"name": "\ud800"}] * 2}, "name"),
        ({"setup": {"seed": 0, "seats": 2, "options": {"map": 1}}}, "182 digits"),
        ({"result": {"places": [1, 1], "scores": [6, 6], "causes": [None, None], "steps": 5}}, "rules give"),
        ({"setup": 7}, "the field setup has an invalid value."),
    ],
)
def test_a_false_record_is_refused_with_the_reason(server, download, change, why):
    reply = server.http.post("/api/v1/replays", content=json.dumps(download.json() | change))
    assert error_code(reply, 422) == "bad_record"
    assert why in reply.json()["error"]["message"]
    assert not ENGLISH.search(reply.json()["error"]["message_zh"])


@pytest.mark.parametrize(
    ("content", "why"),
    [
        (b"", "空的"),
        (b"\xff", "UTF-8"),
        (b"\n  notes", "第 2 行第 3 列"),
        (b'{"game": "sna', "文件不完整"),
        (b"7", "对象"),
        (b"{}", "缺少字段 game"),
        (b"[]", "第 1 条"),
    ],
)
def test_a_file_that_holds_no_record_is_refused_in_chinese_too(server, content, why):
    chinese = server.http.post("/api/v1/replays", content=content).json()["error"]["message_zh"]
    assert why in chinese
    assert not ENGLISH.search(chinese)


def test_a_running_match_has_no_replay_yet(server):
    with Player(server).connect() as client:
        client.send("practice", house="easy")
        reply = server.http.get(f"/api/v1/matches/{client.expect('match')['match']}/replay")
    assert error_code(reply, 409) == "match_running"


@pytest.mark.parametrize("field", ["inputs", "players", "result"])
def test_a_list_of_mistakes_makes_one_error_and_not_one_each(download, field):
    mistakes = ["x"] * 90
    change = download.json()["result"] | {"places": mistakes} if field == "result" else mistakes
    with pytest.raises(ValidationError) as refused:
        Record.model_validate(download.json() | {field: change})
    assert refused.value.error_count() == 1
