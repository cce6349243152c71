"""Chat in rooms and matches."""

from concurrent.futures import ThreadPoolExecutor

from tests.support.players import Player, SpectatorClient, error_code, play_match
from tests.support.rooms import open_room, say


def test_chat_is_masked_tidied_and_pushed(server):
    host, spectator = Player(server), Player(server)
    code = open_room(host)
    path = f"/rooms/{code}/chat"
    with SpectatorClient(server) as watcher:
        watcher.send("follow", channels=[f"room:{code}"])
        watcher.until("changed")
        say(spectator, path, "\ufeff 张三加我 13800138000\r\n🐍 <b>").raise_for_status()
        assert watcher.until("changed")["channel"] == f"room:{code}"
    (line,) = server.http.get(f"/api/v1{path}").json()["lines"]
    assert (line["user"]["id"], line["text"]) == (spectator.id, "张三加我 *********** 🐍 <b>")
    assert say(host, path, "字" * 200).status_code == 201
    assert error_code(say(host, path, "字" * 201), 422) == "too_long"
    assert error_code(say(host, path, " \u200b "), 422) == "empty_line"
    assert error_code(server.http.post(f"/api/v1{path}", json={"text": "hi"}), 401) == "not_logged_in"


def test_a_line_that_is_sent_again_with_its_key_is_stored_once(server):
    host, guest = Player(server), Player(server)
    path, elsewhere = f"/rooms/{open_room(host)}/chat", f"/rooms/{open_room(guest)}/chat"

    def post(player, where, key):
        return player.call("POST", where, json={"text": "hi", "key": key})

    with ThreadPoolExecutor(3) as pool:
        assert list(pool.map(lambda _: post(host, path, "a-1").status_code, range(3))) == [201] * 3
    assert len(host.get(path)["lines"]) == 1
    for player, key in ((guest, "a-1"), (host, "a-2"), (host, None), (host, None)):
        post(player, path, key).raise_for_status()
    assert len(host.get(path)["lines"]) == 5
    assert len(post(host, elsewhere, "a-1").json()["lines"]) == 1
    for key in ("", "\0", "a\n", "a" * 65):
        assert error_code(post(host, path, key), 422) == "invalid"


def test_players_chat_apart_from_the_spectators(server):
    first, second, spectator = Player(server), Player(server), Player(server)
    path = f"/matches/{play_match(first, second, steps=2)['id']}"
    say(first, f"{path}/chat", "good game").raise_for_status()
    say(spectator, f"{path}/stands", "what a blunder").raise_for_status()
    assert [line["text"] for line in second.get(f"{path}/chat")["lines"]] == ["good game"]
    assert [line["text"] for line in second.get(f"{path}/stands")["lines"]] == ["what a blunder"]
    assert error_code(spectator.call("GET", f"{path}/chat"), 409) == "not_playing"
    assert error_code(say(spectator, f"{path}/chat", "go left"), 409) == "not_playing"
