"""Record files: downloading them, and opening them with a server that is gone or silent."""

import base64
import gzip
import json
import subprocess
from importlib.resources import files

import pytest
from playwright.sync_api import expect

from games.catalog import GAMES
from games.record import Record
from games.simulation import play_out
from tests.support.players import Player, play_match
from tests.support.server import KOB

UNCHECKED, DAMAGED = "The server has not checked it.", "the file is damaged"


def showcase(game):
    return json.loads(files(f"games.{game}").joinpath("showcase.jsonl").read_text().splitlines()[0])


def short_record(server):
    winner = Player(server)
    return winner.get(f"/matches/{play_match(winner, Player(server))['id']}/record")


def open_file(visitor, content, button="Open a record file"):
    visitor.upload(button, "kept.json", (content if isinstance(content, str) else json.dumps(content)).encode())


def plays_to_the_end(visitor, record):
    steps = str(len(record["inputs"]))
    expect(visitor.field("Step")).to_have_attribute("max", steps)
    visitor.button("Last step").click()
    expect(visitor.field("Step")).to_have_value(steps)


def repacked(record, change):
    """Return a download whose frames have been changed by hand."""
    frames = json.loads(gzip.decompress(base64.b64decode(record["playback"])))
    return record | {"playback": base64.b64encode(gzip.compress(json.dumps(frames | change(frames)).encode())).decode()}


@pytest.fixture
def download(visit, server):
    """Return a function that gives the file of the Download button, for a replay of a game's showcase."""
    visitor = visit(server, reduced_motion="reduce")

    def download(game):
        replay = server.http.post("/api/v1/replays", json=showcase(game)).json()
        visitor.page.route("**/matches/1/replay", lambda route: route.fulfill(json=replay))
        visitor.page.goto("/replay/1")
        with visitor.page.expect_download() as started:
            visitor.button("Download").click()
        return json.loads(started.value.path().read_text())

    return download


def without_replays(visitor):
    visitor.allow_errors("ERR_FAILED")
    visitor.page.route("**/api/v1/replays?*", lambda route: route.abort())
    visitor.page.goto("/replay/file")
    return visitor


def test_every_games_download_plays_in_the_installed_app_with_no_network(visit, server, download, tmp_path):
    records = [download(game) for game in GAMES]
    (file := tmp_path / "all.jsonl").write_text("\ufeff" + "\r\n".join(json.dumps(each, indent=1) for each in records))
    assert "5 of 5" in subprocess.run([*KOB, "verify", file], capture_output=True, text=True, check=True).stdout

    visitor = visit(server, service_workers="allow", reduced_motion="reduce")
    visitor.page.goto("/replay/file")
    visitor.await_worker()
    visitor.allow_errors("ERR_", "WebSocket connection to")
    visitor.context.set_offline(True)
    visitor.page.reload()
    open_file(visitor, file.read_text())
    for record in records:
        plays_to_the_end(visitor, record)
        visitor.sees(UNCHECKED)
        if record is not records[-1]:
            visitor.button("Next record").click()
    expect(visitor.button("Next record")).to_be_disabled()
    visitor.field("Record number in the file").fill("9")
    visitor.page.keyboard.press("Enter")
    expect(visitor.field("Record number in the file")).to_have_value("5")


def test_the_engines_play_records_that_carry_no_frames_as_the_server_does(visit, server):
    stored = short_record(server)
    players, opening = Record(**stored).players, {"opening": [[7, 7], [8, 8], [6, 8]]}
    gomoku = play_out(GAMES["gomoku"], 1, players, lambda _state, seat, step: [seat, step // 2], opening)
    tall = {"reduced_motion": "reduce", "viewport": {"width": 1000, "height": 1400}}  # So both boards have one size.
    offline, online = without_replays(visit(server, **tall)), visit(server, **tall)
    online.page.goto("/replay/file")
    for record in (stored, showcase("snake"), gomoku.model_dump()):
        for visitor in offline, online:
            open_file(visitor, record)
            plays_to_the_end(visitor, record)
        offline.sees(UNCHECKED)
        if record["game"] == "snake":
            assert offline.board_picture() == online.board_picture()
    assert offline.page.locator(".goban").inner_html() == online.page.locator(".goban").inner_html()
    offline.page.set_viewport_size({"width": 640, "height": 360})
    expect(offline.page.get_by_text(UNCHECKED)).to_be_in_viewport(ratio=1)
    expect(offline.button("Last step")).to_be_in_viewport(ratio=1)


def test_a_silent_server_is_not_waited_for_and_has_the_last_word(visit, server, download):
    snake, held = download("snake"), []
    visitor = visit(server, reduced_motion="reduce")
    visitor.allow_errors("status of 422")
    visitor.page.route("**/api/v1/replays?*", lambda route: held.append(route))
    visitor.page.goto("/replay/file")

    def open_and_let_the_server_answer(record):
        open_file(visitor, record)
        visitor.sees(UNCHECKED)
        plays_to_the_end(visitor, record)
        held.pop().continue_()
        expect(visitor.page.get_by_text(UNCHECKED)).to_have_count(0)

    open_and_let_the_server_answer(snake)
    expect(visitor.field("Step")).to_have_value(str(len(snake["inputs"])))
    open_and_let_the_server_answer(repacked(snake, lambda true: {"frames": true["frames"][::-1]}))
    expect(visitor.field("Step")).to_have_value("0")
    open_and_let_the_server_answer(snake | {"result": snake["result"] | {"steps": 1}})
    visitor.sees("but the rules give")


def test_a_malformed_file_gets_a_clear_error_with_no_server(visit, server, download):
    snake, royale = download("snake"), download("royale")
    short = short_record(server)  # Each file that opens is analysed, which for a long match takes seconds.
    visitor = without_replays(visit(server))
    for content, error in [
        ("notes", DAMAGED),
        (showcase("royale"), "only by the server"),
        (json.dumps(snake)[:-9], DAMAGED),
        ('{"logs": "' + '\\"' * 200_000, DAMAGED),
        (json.dumps(snake | {"logs": " " * 2**21})[:-9], DAMAGED),
        (snake | {"game": "chess"}, "only by the server"),
        (snake | {"players": [1, 2]}, DAMAGED),
        (snake | {"playback": snake["playback"][:-40]}, DAMAGED),
        (snake | {"inputs": snake["inputs"][::-1]}, DAMAGED),
        (showcase("snake") | {"inputs": [[0, 0]]}, DAMAGED),
        (repacked(snake, lambda _: {"padding": " " * 2**26}), DAMAGED),
        *((repacked(each, lambda true: {"frames": [{}] * len(true["frames"])}), DAMAGED) for each in (snake, royale)),
    ]:
        open_file(visitor, content)
        expect(visitor.page.get_by_role("alert")).to_contain_text(error)
        open_file(visitor, short)
        visitor.sees(UNCHECKED)
    open_file(visitor, snake)
    plays_to_the_end(visitor, snake)

    chinese = without_replays(visit(server, locale="zh-CN"))
    open_file(chinese, "notes", "打开记录文件")
    chinese.sees("文件已损坏")
