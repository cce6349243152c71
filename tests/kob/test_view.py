"""`kob view`."""

import json
import os
import signal
import subprocess
from pathlib import Path

import httpx
import pytest

from backend.app.viewer import view
from backend.infra.errors import RefusedError
from tests.support.players import error_code
from tests.support.server import KOB, wait_for

RECORD = json.loads((Path(__file__).parents[1] / "games/snake/golden.jsonl").read_text().splitlines()[0])
LOGS = [{"seat": 1, "moves": [{"step": 2, "answer": "up", "prints": "想\n"}], "overrides": {"time_ms": 50}}]


def test_it_opens_the_browser_on_the_files_records_and_logs(tmp_path):
    file, opened, browser = tmp_path / "输了.jsonl", tmp_path / "opened", tmp_path / "browser"
    file.write_text("\n".join(json.dumps(RECORD | {"logs": logs}) for logs in (LOGS, [], [{"seat": 9}])))
    browser.write_text(f'#!/bin/sh\nprintf %s "$1" > {opened}\n')
    browser.chmod(0o700)
    with subprocess.Popen([*KOB, "view", file], env=os.environ | {"BROWSER": str(browser)}) as viewer:
        try:
            url = wait_for(lambda: opened.exists() and opened.read_text())
            with httpx.Client(base_url=url.removesuffix("/view"), trust_env=False, timeout=60) as http:
                assert "<script" in http.get("/view", headers={"Accept": "text/html"}).text
                first = http.get("/api/v1/viewed").json()
                assert (first["name"], first["count"], first["replay"]["record"]) == ("输了.jsonl", 3, RECORD)
                (move,) = first["logs"][0]["moves"]
                assert (move["prints"], move["input"]["you"]) == ("想\n", first["replay"]["frames"][1]["snakes"][1])
                assert move["input"]["time_ms"] == 50
                assert http.get("/api/v1/viewed?index=1").json()["logs"] == []
                for index in (2, 3):
                    assert error_code(http.get("/api/v1/viewed", params={"index": index}), 422) == "bad_record"
                assert http.get("/api/v1/viewed", headers={"Host": "elsewhere.example"}).status_code == 400
        finally:
            viewer.send_signal(signal.SIGINT)
    assert viewer.returncode == 0


@pytest.mark.parametrize("content", ["{", "[]", json.dumps(RECORD | {"inputs": []})], ids=range(3))
@pytest.mark.slow
def test_a_bad_file_gets_one_line(content):
    done = subprocess.run([*KOB, "view", "-"], input=content, capture_output=True, text=True, timeout=60)
    assert (done.returncode, done.stderr.count("\n")) == (1, 1)


@pytest.mark.parametrize(
    "change",
    [
        {"seat": -1},
        {"moves": [{"step": 0}]},
        {"moves": [{"step": 1, "prints": "\ud800"}]},
        {"moves": [{"step": 1, "answer": json.loads("[" * 300 + "]" * 300)}]},
        {"overrides": {"params": "\ud800"}},
    ],
    ids=range(5),
)
def test_logs_that_cannot_be_shown_are_refused(change):
    with pytest.raises(RefusedError, match="its logs do not fit"):
        view("file", [RECORD | {"logs": [LOGS[0] | change]}], 0)


def test_repeated_logs_and_moves_are_shown_once():
    repeated = [LOGS[0] | {"moves": LOGS[0]["moves"] * 3}] * 3
    assert view("file", [RECORD | {"logs": repeated}], 0) == view("file", [RECORD | {"logs": LOGS}], 0)
