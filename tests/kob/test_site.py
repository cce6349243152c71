"""`kob login`, `push`, `pull`, `bots` and `games`."""

import json
import shutil
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

from backend.app.viewer import view
from botproject.project import content_hash
from kob.site import pull
from tests.support.players import ALWAYS_UP, Player, play_match
from tests.support.server import free_port, wait_for
from tests.support.terminal import Terminal

FILES = {"bot.py": b"from ai.pick import move\n", "ai/pick.py": ALWAYS_UP.encode(), "开局.bin": bytes(range(256))}


@pytest.fixture
def kob(server, tmp_path):
    return Terminal(server, tmp_path)


def write(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)
    return folder


def files_in(folder):
    found = {path.relative_to(folder).as_posix(): path for path in folder.rglob("*") if path.is_file()}
    return {name: path.read_bytes() for name, path in found.items() if not name.startswith(".kob")}


def only_bot(kob):
    (summary,) = json.loads(kob("bots", "--json"))
    return kob.player.get(f"/bots/{summary['id']}")


def save_in_browser(kob, **changes):
    bot = only_bot(kob)
    draft = {name: bot[name] for name in ("title", "description", "language", "source")}
    kob.player.call("PUT", f"/bots/{bot['id']}", json=draft | changes).raise_for_status()


def test_the_login_is_checked_kept_privately_and_forgotten(kob, server):
    file, token = kob.home / "king-of-bots/login.json", kob.token["token"]
    assert file.stat().st_mode & 0o777 == 0o600
    assert "does not accept the token" in kob("login", server.url, "--token", "kob_" + "0" * 40, code=1)
    assert "That is no token" in kob("login", server.url, "--token", "令牌", code=1)
    assert "beginning with http" in kob("login", f"127.0.0.1:{server.port}", "--token", token, code=1)
    assert "Cannot reach" in kob("login", f"http://127.0.0.1:{free_port()}", "--token", token, code=1)
    assert "no bots yet" in kob("bots")
    kob("logout")
    assert not file.exists()
    assert "not logged in" in kob("bots", code=1)
    assert kob.player.name in kob("login", f" {server.url.upper()}/settings?a=b", typed=f" {token}\r\n")


def test_a_second_push_makes_a_version_and_sends_only_what_changed(kob, tmp_path):
    folder = write(tmp_path / "[小蛇]", FILES | {".kob/project.json": b'{"game": "gomoku"}'})
    assert "Files sent: 3 of 3" in kob("push", folder, "-m", "First")
    assert "No file has changed" in kob("push", folder)
    save_in_browser(kob, description="Kept")
    write(folder, {"ai/pick.py": b"def move(state):\n    return 7, 7\n"})
    assert "Files sent: 2 of 3" in kob("push", folder / "ai" / "..", "-m", "中心")
    bot = only_bot(kob)
    assert (bot["title"], bot["description"], bot["game"]) == ("[小蛇]", "Kept", "gomoku")
    assert [each["message"] for each in kob.player.get(f"/bots/{bot['id']}/versions")] == ["中心", "First"]
    assert "[小蛇]" in kob("bots")
    assert "plays gomoku, not snake" in kob("push", folder, "--game", "Snake", code=1)
    kob.player.call("DELETE", f"/bots/{bot['id']}")
    assert "makes a new one" in kob("push", folder, "--title", "Again")
    assert only_bot(kob)["title"] == "Again"


@pytest.mark.parametrize("kind", ["file", "folder", "zip"])
def test_compile_errors_name_the_file_and_line(kob, tmp_path, kind):
    broken = b"\nx = = 1\n"
    folder = write(tmp_path / "mine", {"src/main.py": broken})
    path = {"file": folder / "src/main.py", "folder": folder}.get(kind) or shutil.make_archive(folder, "zip", folder)
    output = kob("push", path, code=1)
    assert f"{path if kind == 'zip' else folder}/src/main.py:2:" in output
    assert only_bot(kob)["source"] == broken.decode()


def test_a_version_saved_in_the_browser_is_pulled_or_pushed_over_only_on_request(kob, tmp_path):
    source = b"\xef\xbb\xbf" + ALWAYS_UP.replace("\n", "\r\n").encode()
    folder = write(tmp_path / "mine", {"src/main.py": source, "src/book.txt": b"one"})
    kob("push", folder)
    bot = only_bot(kob)["id"]
    save_in_browser(kob, source=ALWAYS_UP + "# browser\n")
    write(folder, {"src/book.txt": b"two"})
    assert "saved from somewhere else" in kob("push", folder, code=1)
    assert "book.txt are kept" in kob("pull", bot, folder)
    assert files_in(folder) == {"src/main.py": f"{ALWAYS_UP}# browser\n".encode(), "src/book.txt": b"two"}
    assert "version 3" in kob("push", folder)

    save_in_browser(kob, source=ALWAYS_UP + "# again\n")
    write(folder, {"src/main.py": source})
    assert "your changes in" in kob("pull", bot, folder, code=1)
    assert files_in(folder)["src/main.py"] == source
    kob("push", folder, "--force")
    assert only_bot(kob)["source"] == ALWAYS_UP


def test_a_pulled_folder_follows_its_bot_and_loses_nothing_unasked(kob, tmp_path):
    first, second = write(tmp_path / "first", FILES), write(tmp_path / "second", {"bot.py": b"mine", "notes": b"x"})
    kob("push", first)
    bot = only_bot(kob)["id"]
    kob("pull", bot, second, code=1)
    assert files_in(second) == {"bot.py": b"mine", "notes": b"x"}
    assert "saved from somewhere else" in kob("push", second, "--bot", bot, code=1)
    kob("pull", bot, second, "--force")
    assert files_in(second) == FILES | {"notes": b"x"}
    (second / "开局.bin").unlink()
    assert f"version 2 of bot {bot}" in kob("push", second)
    write(first, {"开局.bin": b"edited"})
    kob("pull", bot, first, code=1)
    write(first, FILES)
    kob("pull", bot, first)
    assert files_in(first) == files_in(second)


def test_a_pull_finds_an_entry_point_that_was_renamed_or_moved(kob, tmp_path):
    folder = write(tmp_path / "mine", {"main.py": ALWAYS_UP.encode()})
    kob("push", folder)
    bot, moved = only_bot(kob)["id"], folder.rename(tmp_path / "moved")
    kob("pull", bot, moved)
    assert files_in(moved) == {"main.py": ALWAYS_UP.encode()}

    (moved / "main.py").unlink()
    write(moved, {"bot.py": b"mine"})
    save_in_browser(kob, source=ALWAYS_UP + "# browser\n")
    assert "your changes in" in kob("pull", bot, moved, code=1)
    assert files_in(moved) == {"bot.py": b"mine"}

    other = write(tmp_path / "other", {"main.py": b"no bot"})
    kob("pull", bot, other, "--force")
    assert files_in(other)["main.py"] == b"no bot"


def test_a_pull_survives_a_change_of_letter_case_where_that_does_not_count(kob, tmp_path, monkeypatch):
    folder = write(tmp_path / "mine", {"bot.py": ALWAYS_UP.encode(), "Book.txt": b"one"})
    kob("push", folder)
    save_in_browser(kob, files=[{"path": "book.txt", "sha256": content_hash(b"one")}])
    places = pull._places
    with monkeypatch.context() as patch:
        patch.setattr(pull, "_places", lambda *given: places(*given) | {"Book.txt": folder / "book.txt"})
        (folder / "Book.txt").rename(folder / "book.txt")
        kob("pull", only_bot(kob)["id"], folder)
    assert files_in(folder) == {"bot.py": ALWAYS_UP.encode(), "book.txt": b"one"}


@pytest.mark.parametrize("path", ["../outside", "{tmp}/outside", "..\\outside", ".git/hooks/pre-commit", "link/file"])
def test_a_pull_writes_nothing_outside_the_bot_whatever_the_site_says(kob, tmp_path, path):
    file = {"path": path.format(tmp=tmp_path), "sha256": content_hash(b"x")}
    bot = {"id": 1, "username": "", "title": "", "game": "snake", "version": 1, "language": "python", "source": ""}

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            self.send_response_only(200)
            self.end_headers()
            self.wfile.write(b"x" if "bot-files" in self.path else json.dumps(bot | {"files": [file]}).encode())

    (folder := tmp_path / "bot").mkdir()
    (folder / "link").symlink_to(tmp_path)
    with HTTPServer(("127.0.0.1", 0), Handler) as site:
        threading.Thread(target=site.serve_forever, args=(0.01,)).start()
        try:
            kob("login", f"http://127.0.0.1:{site.server_port}", "--token", "kob_1")
            kob("pull", 1, folder, "--force", code=1)
        finally:
            site.shutdown()
    assert {each.name for each in tmp_path.iterdir()} == {"bot", kob.home.name}
    assert [each.name for each in folder.iterdir()] == ["link"]


@pytest.mark.slow
def test_games_come_with_logs_pass_filters_and_are_fetched_once(kob, server, tmp_path, monkeypatch):
    won = play_match(kob.player, Player(server))["id"]
    folder = write(tmp_path / "mine", {"bot.py": b"def move(state):\n    print('hello')\n    return 0\n"})
    assert "It plays in the league" in kob("push", folder, "--league")
    bot = only_bot(kob)["id"]
    house = next(entry for entry in kob.player.get("/league", limit=100)["items"] if entry["house"] == "medium")
    kob.player.call("POST", f"/bots/{bot}/duels", json={"opponent": house["id"], "games": 2}).raise_for_status()
    wait_for(lambda: {each["origin"] for each in kob.player.get("/me/matches")["items"]} >= {"league"})
    wait_for(lambda: kob.player.get(f"/bots/{bot}/duels")[0]["status"] == "finished")

    def download(name, *options):
        kob("games", tmp_path / name, *options)
        return {file: json.loads(file.read_bytes()) for file in (tmp_path / name).glob("*")}

    games = download("all")
    assert {game["match"]["origin"] for game in games.values()} == {"queue", "league", "duel"}
    file, duel = next((file, game) for file, game in games.items() if game["match"]["origin"] == "duel")
    assert view(file.name, [duel], 0).logs[0].moves[0].prints == "hello\n"
    assert duel["logs"][0]["overrides"] == {"time_ms": 1000}
    kob("verify", file)
    assert f"Already in {tmp_path / 'all'}: {len(games)}." in kob("games", tmp_path / "all")
    for name, options in {"losses": ["--losses"], "bot": ["--bot", bot]}.items():
        ids = {game["match"]["id"] for game in download(name, *options).values()}
        assert (duel["match"]["id"] in ids, won in ids) == (True, False)
    assert download("gomoku", "--game", "gomoku") == download("later", "--since", "2999-01-01") == {}
    page = kob.player.get("/me/matches", limit=1)
    assert kob.player.get("/me/matches", limit=1, cursor=page["next"])["items"][0]["id"] < page["items"][0]["id"]

    monkeypatch.chdir(folder)
    kob("games", "--since", "2020-01-01")
    assert "No file has changed" in kob("push")
    kob.player.call("DELETE", f"/bots/{bot}")
