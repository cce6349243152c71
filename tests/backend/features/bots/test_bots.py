"""Saving bots, and what happens when they play."""

import http.client
import json

import pytest

from tests.support.players import ALWAYS_UP, Player, error_code, pair

JSON = {"Content-Type": "application/json"}
DRAFT = {"title": "上上上", "description": "Goes up.", "language": "python", "source": ALWAYS_UP}


@pytest.fixture
def owner(server):
    return Player(server)


def test_create_list_edit_and_delete(owner):
    bot = owner.call("POST", "/bots", json=DRAFT).raise_for_status().json()
    path = f"/bots/{bot['id']}"
    assert bot.items() >= (DRAFT | {"compiles": True, "version": 1, "playing_version": 1}).items()
    assert [each["title"] for each in owner.get("/bots")] == ["上上上"]

    renamed = owner.call("PUT", path, json=DRAFT | {"title": "Up"}).json()
    assert (renamed["title"], renamed["version"], renamed["created_at"]) == ("Up", 1, bot["created_at"])
    assert renamed["updated_at"] > bot["updated_at"]
    owner.call("PUT", path, json=DRAFT | {"source": ALWAYS_UP.replace("up", "down")})
    assert "down" in owner.get(path)["source"]

    assert owner.call("DELETE", path).status_code == 204
    assert owner.get("/bots") == []


def test_nobody_else_reads_changes_or_plays_a_bot(server, owner):
    bot_id, other = owner.add_bot(ALWAYS_UP), Player(server)
    for method in ("GET", "PUT", "DELETE"):
        assert error_code(other.call(method, f"/bots/{bot_id}", json=DRAFT), 404) == "no_such_bot"
    with other.connect() as client:
        client.send("join_queue", bot_id=bot_id)
        assert client.refusal() == "no_such_bot"
    assert other.get("/bots") == []
    assert owner.get(f"/bots/{bot_id}")["title"] == "bot"


@pytest.mark.parametrize(
    ("change", "status", "code"),
    [
        ({"source": " \r\n\t"}, 422, "empty_source"),
        ({"source": "\ufeff"}, 422, "empty_source"),
        ({"source": "#" + "蛇" * 90_000}, 413, "too_large"),
        ({"source": "d\0e\0f\0"}, 422, "bad_text"),
        ({"title": "\u3000"}, 422, "empty_title"),
        ({"title": "x" * 101}, 422, "too_long"),
        ({"description": "x" * 301}, 422, "too_long"),
        ({"language": "cobol"}, 422, "unknown_language"),
        ({"game": "chess"}, 404, "no_such_game"),
    ],
)
def test_a_bad_draft_is_refused(owner, change, status, code):
    assert error_code(owner.call("POST", "/bots", json=DRAFT | change), status) == code
    assert owner.get("/bots") == []


def test_a_file_as_windows_saves_it_is_the_same_bot(owner):
    saved = DRAFT | {"source": "\ufeff" + ALWAYS_UP.replace("\n", "\r\n"), "language": " Python", "title": " 上上上\n"}
    assert owner.call("POST", "/bots", json=saved).json().items() >= (DRAFT | {"compiles": True}).items()


@pytest.mark.parametrize(
    ("language", "source"),
    [
        ("python", "def move(state):\n    x = 1\n    return (]\n"),
        ("java", "public class Bot {\n  public String move(kob.State state) {\n    return nothing;\n  }\n}\n"),
    ],
)
def test_code_that_does_not_compile_is_kept_with_its_line_and_does_not_play(owner, language, source):
    bot = owner.call("POST", "/bots", json=DRAFT | {"language": language, "source": source}).json()
    assert (bot["compiles"], bot["playing_version"], bot["source"]) == (False, None, source)
    assert bot["diagnostics"][0]["line"] == 3
    with owner.connect() as client:
        client.send("join_queue", bot_id=bot["id"])
        assert client.refusal() == "bot_broken"


def test_the_last_good_version_goes_on_playing(owner):
    bot_id = owner.add_bot(ALWAYS_UP)
    saved = owner.call("PUT", f"/bots/{bot_id}", json=DRAFT | {"source": "def move(:"}).json()
    assert (saved["version"], saved["compiles"], saved["playing_version"]) == (2, False, 1)
    with owner.connect() as client:
        client.send("practice", bot_id=bot_id, house="easy")
        client.expect("match")
        assert client.ending()["players"][client.seat]["bot"]["version"] == 1
        assert owner.get(f"/matches/{client.match['match']}/record")["inputs"][0][client.seat] == 0


@pytest.mark.parametrize(
    ("body", "fault"),
    [
        ("while True: pass", "time"),
        ("import time; time.sleep(60)", "stalled"),
        ("raise ValueError('my private note')", "crash"),
        ("return bytearray(2**30)", "memory"),
        ("return 'up' * 10_000", "output"),
        ("return 'north'", "invalid"),
        ("return open({data!r} + '/token.key').read()", "crash"),
    ],
)
def test_a_faulty_bot_loses_its_match_with_the_cause_named(server, owner, body, fault):
    source = f"def move(state):\n    print('my private note')\n    {body.format(data=str(server.data_dir))}\n"
    rival = Player(server)
    with owner.connect() as mine, rival.connect() as theirs:
        pair(mine, theirs, bots=(owner.add_bot(source), rival.add_bot()))
        ending = theirs.ending()
    assert (ending["status"], ending["result"]["places"][mine.seat]) == ("finished", 2)
    assert [ending["players"][client.seat]["fault"] for client in (mine, theirs)] == [fault, None]

    path = f"/matches/{ending['id']}"
    (log,) = owner.get(f"{path}/bot-logs")
    assert log["moves"][0]["detail"]
    assert (server.data_dir / "token.key").read_text() not in str(log)
    assert "private" not in str([ending, rival.get(f"{path}/bot-logs"), rival.get(f"{path}/replay")])


def test_prints_reach_the_owner_and_a_title_is_masked_for_others(owner):
    bot_id = owner.add_bot(
        "def move(state):\n    print('第', state['step'])\n    return 'left'\n", title="找13800138000"
    )
    with owner.connect() as client:
        client.send("practice", bot_id=bot_id, house="easy")
        assert client.expect("match")["players"][client.seat]["bot"]["title"] == "找***********"
        (log,) = owner.get(f"/matches/{client.ending()['id']}/bot-logs")
    assert log["moves"][0].items() >= {"step": 1, "answer": "left", "prints": "第 1\n"}.items()


def test_overlapping_saves_are_stored_in_the_order_that_they_came(server, owner):
    path = f"/api/v1/bots/{owner.add_bot(ALWAYS_UP)}"
    slow = DRAFT | {"language": "java", "source": owner.get("/languages/java/template")["source"] + f"// {owner.name}"}
    earlier = http.client.HTTPConnection("127.0.0.1", server.port)
    earlier.request("PUT", path, json.dumps(slow), {"Authorization": f"Bearer {owner.token}", **JSON})
    for _ in range(5):  # Lets it get as far as the compiler.
        owner.get("/me")
    owner.call("PUT", path.removeprefix("/api/v1"), json=DRAFT).raise_for_status()
    assert earlier.getresponse().status == 200
    earlier.close()
    assert owner.get(path.removeprefix("/api/v1"))["source"] == ALWAYS_UP


def test_a_stale_save_is_refused_and_changes_nothing(owner):
    path = f"/bots/{owner.add_bot(ALWAYS_UP)}"
    read = {"base_version": 1, "base_title": "bot", "base_description": ""}
    renamed = owner.call("PUT", path, json=DRAFT | read).raise_for_status().json()
    for stale in ("base_title", "base_description"):
        save = DRAFT | {"title": "stale", "base_version": 1, stale: read[stale]}
        assert error_code(owner.call("PUT", path, json=save), 409) == "bot_changed"
    assert owner.get(path) == renamed

    edited = owner.call("PUT", path, json=DRAFT | {"source": ALWAYS_UP + "# 2", "base_version": 1}).json()
    for version in (0, 1, 3):
        assert error_code(owner.call("PUT", path, json=DRAFT | {"base_version": version}), 409) == "bot_changed"
    assert error_code(owner.call("POST", f"{path}/versions/1/restore?base_version=1"), 409) == "bot_changed"
    assert owner.get(path) == edited
    assert owner.call("POST", f"{path}/versions/1/restore?base_version=2").json()["version"] == 3
