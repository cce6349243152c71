"""Bots of several files, through the API."""

import io
import json
import random
from zipfile import ZipFile

import pytest

from backend.features.bots.contents import CHUNK_BYTES
from backend.features.bots.quota import MAX_CODE_BYTES
from botproject.layout import MAX_BYTES
from botproject.project import content_hash
from tests.support.classic import ClassicUser
from tests.support.players import ALWAYS_UP, PASSWORD, Player, error_code
from tests.support.projects import FILES, SOURCE, add_project, save_project, upload, zipped
from tests.support.server import wait_for

WEIGHTS = random.Random(1).randbytes(2 * CHUNK_BYTES + 5)


@pytest.fixture
def coder(server):
    return Player(server)


def used(player):
    return player.get("/me/storage")["code_bytes"]["used"]


def unzipped(reply):
    with ZipFile(io.BytesIO(reply.raise_for_status().content)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def test_a_zip_or_a_folder_is_imported_saved_and_downloaded_whole(coder):
    files = {"bot.py": SOURCE.encode(), **FILES, "权重/w.bin": WEIGHTS, "pkg/__init__.py": b""}
    sent = {f"我的蛇/{path}": content for path, content in (files | {".git/HEAD": b"x"}).items()}
    code = coder.call("POST", "/bot-files/import", content=zipped(sent)).raise_for_status().json()
    assert coder.call("POST", "/bot-files/import", files=[("files", each) for each in sent.items()]).json() == code
    assert coder.get("/bots") == []
    bot = coder.call("POST", "/bots", json=code | {"title": "t", "message": " first\n try "}).json()
    assert (bot["compiles"], bot["files"]) == (True, code["files"])
    assert coder.get(f"/bots/{bot['id']}/versions")[0]["message"] == "first try"
    assert unzipped(coder.call("GET", f"/bots/{bot['id']}/versions/1/archive")) == files
    for file in bot["files"]:
        assert coder.call("GET", f"/bot-files/{file['sha256']}").content == files[file["path"]]
    assert {each["name"]: each["entry_point"] for each in coder.get("/languages")["languages"]}["java"] == "Bot.java"


def test_a_version_costs_only_what_changed_and_deleting_frees_it(server, coder):
    files = FILES | {"w.bin": WEIGHTS, "copy.bin": WEIGHTS}
    paths = len("".join(files).encode())
    bot_id = add_project(coder, files)
    first = len(SOURCE) + len(WEIGHTS) + sum(map(len, FILES.values())) + paths
    assert used(coder) == first
    save_project(coder, bot_id, files | {"copy.bin": b"12345"})
    twin = add_project(coder, files)
    usage = coder.get("/me/storage")
    assert usage["code_bytes"]["used"] == first + 5 + 2 * paths
    assert [each["bytes"] for each in usage["code_by_bot"]] == [first + 5 + paths, first]
    assert (
        coder.call("POST", f"/bots/{bot_id}/versions/1/restore").json()["files"] == coder.get(f"/bots/{twin}")["files"]
    )
    coder.call("DELETE", f"/bots/{bot_id}/versions/2").raise_for_status()
    assert used(coder) == first + 2 * paths
    coder.call("DELETE", f"/bots/{bot_id}").raise_for_status()
    assert used(coder) == first
    save_project(coder, twin, files)  # It uploads everything again, and changes nothing.
    coder.call("DELETE", f"/bots/{twin}").raise_for_status()
    assert used(coder) == 0

    add_project(coder, files)
    coder.call("POST", "/me/delete", json={"password": PASSWORD}).raise_for_status()
    assert server.query("SELECT id FROM file_contents WHERE user_id = ?", coder.id) == []


def test_unsaved_uploads_count_and_can_be_deleted(server, coder):
    bot_id = add_project(coder)
    before = used(coder)
    assert upload(coder, b"draft") == upload(coder, b"draft")
    save_project(coder, bot_id, FILES, source=SOURCE + "#")
    coder.call("DELETE", f"/bots/{bot_id}/versions").raise_for_status()
    assert (used(coder), coder.get("/me/storage")["unsaved_bytes"]) == (before + 6, 5)
    coder.call("DELETE", "/me/storage/uploads").raise_for_status()
    assert used(coder) == before + 1
    server.query("UPDATE bot_versions SET size = ? WHERE bot_id = ?", MAX_CODE_BYTES, bot_id)
    assert error_code(coder.call("POST", "/bot-files", content=b"more"), 409) == "code_quota"
    upload(coder, FILES["helper.py"])


def test_a_hash_gives_nobody_another_users_file_or_word_of_it(server, coder):
    secret = b"SECRET = 1"
    bot_id, other = add_project(coder, FILES | {"a.py": secret}), Player(server)

    def replies(sha256):
        draft = {"title": "t", "language": "python", "source": SOURCE, "files": [{"path": "a.py", "sha256": sha256}]}
        calls = other.call("GET", f"/bot-files/{sha256}"), other.call("POST", "/bots", json=draft)
        return [(each.status_code, each.json()) for each in calls]

    assert replies(content_hash(secret)) == replies("0" * 64)
    assert [body["error"]["code"] for _, body in replies("0" * 64)] == ["no_such_file", "files_missing"]
    assert other.call("GET", f"/bots/{bot_id}/versions/1/archive").status_code == 404
    upload(other, secret)
    assert used(other) == len(secret)


def test_a_save_that_names_no_files_keeps_them(server):
    classic, coder = ClassicUser(server), Player(server)
    coder.token = classic.token
    path = f"/bots/{(bot_id := add_project(coder))}"
    files, draft = coder.get(path)["files"], {"title": "t", "language": "python", "source": SOURCE + "# 2"}
    assert coder.call("PUT", path, json=draft).json()["files"] == files
    classic.post("user/bot/update/", bot_id=bot_id, title="t", content=SOURCE + "# 3")
    assert (coder.get(path)["version"], coder.get(path)["files"]) == (3, files)
    assert coder.call("PUT", path, json=draft | {"source": ALWAYS_UP, "files": []}).json()["files"] == []


def test_bad_files_are_refused_in_both_languages_and_store_nothing(coder):
    sha256 = upload(coder, WEIGHTS)
    too_large, too_many = [f"{n}.bin" for n in range(64)], [f"{n}.bin" for n in range(200)]
    for paths in (["../a"], ["bot.py"], ["a", "A"], ["a", "a"], [".git/config"], ["a\0"], too_large, too_many):
        files = [{"path": path, "sha256": sha256} for path in paths]
        reply = coder.call("POST", "/bots", json={"title": "t", "language": "python", "source": SOURCE, "files": files})
        assert error_code(reply, 422) == "bad_project"
        assert not reply.json()["error"]["message_zh"].isascii()
    assert error_code(coder.call("POST", "/bot-files/import", content=b"Rar!"), 422) == "bad_project"
    cut = b'--x\r\nContent-Disposition: form-data; name="files"; filename="bot.py"\r\n\r\npass\r\n--x\r\n'
    headers = {"Authorization": f"Bearer {coder.token}", "Content-Type": "multipart/form-data; boundary=x"}
    assert (
        error_code(coder.server.http.post("/api/v1/bot-files/import", content=cut, headers=headers), 400) == "malformed"
    )
    assert error_code(coder.call("POST", "/bot-files", content=bytes(MAX_BYTES + 1)), 413) == "too_large"
    assert (coder.get("/bots"), used(coder)) == ([], len(WEIGHTS))


def test_the_export_carries_every_file(coder):
    bot_id = add_project(coder, FILES | {"w.bin": WEIGHTS})
    save_project(coder, bot_id, FILES)
    unsaved = upload(coder, b"unsaved")
    export = unzipped(coder.call("GET", "/me/export"))
    versions = json.loads(export[f"bots/{bot_id}.json"])["versions"]
    found = [{file["path"]: export[f"files/{file['sha256']}"] for file in each["files"]} for each in versions]
    assert (found, export[f"files/{unsaved}"]) == ([FILES | {"w.bin": WEIGHTS}, FILES], b"unsaved")


@pytest.mark.slow
def test_a_project_plays_everywhere_though_the_runner_restarts(own_server):
    coder = Player(own_server)
    bot_id = add_project(coder)

    def restart_runner():
        own_server.kill("botrunner")
        wait_for(own_server.healthy)

    restart_runner()
    with coder.connect() as client:
        client.send("practice", house="easy", bot_id=bot_id)
        match_id = client.ending()["id"]
    (log,) = coder.get(f"/matches/{match_id}/bot-logs")
    assert log["moves"][0]["answer"] == "up"
    restart_runner()
    trial = coder.call("POST", f"/bots/{bot_id}/try", json={"match": match_id, "seat": 0, "step": 1})
    assert trial.raise_for_status().json()["move"]["answer"] == "up"
    restart_runner()
    coder.call("PUT", f"/bots/{bot_id}/league").raise_for_status()
    wait_for(lambda: [each for each in coder.get("/league/mine") if each["games"]])
    house = next(each for each in coder.get("/league")["items"] if each["house"] == "easy")
    duel = (
        coder.call("POST", f"/bots/{bot_id}/duels", json={"opponent": house["id"], "games": 2})
        .raise_for_status()
        .json()
    )
    wait_for(lambda: coder.get(f"/duels/{duel['id']}")["status"] == "finished")
    assert own_server.query("SELECT fault_streak FROM league_entries WHERE bot_id = ?", bot_id) == [(0,)]
