"""Rooms, rematches and chat."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.support.players import Player, Watcher, error_code, finish, pair, play_match, play_steps


def open_room(host, **wish):
    return host.call("POST", "/rooms", json=wish).raise_for_status().json()["code"]


def sit(player, code, seat, **sitter):
    return player.call("PUT", f"/rooms/{code}/seats/{seat}", json=sitter)


def ready(player, code, is_ready=True):
    return player.call("PUT", f"/rooms/{code}/ready", json={"ready": is_ready})


def say(player, path, text):
    return player.call("POST", path, json={"text": text})


def notices(player, path):
    return [(each["kind"], each["user"] and each["user"]["id"]) for each in player.get(path)["notices"]]


def test_two_people_meet_by_code_play_unrated_and_play_again(server):
    host, guest = Player(server), Player(server)
    code = open_room(host)
    typed = " ".join(chr(ord(letter) + 0xFEE0) for letter in code.lower())
    assert sit(guest, typed, 1).json()["code"] == code
    with host.connect() as first, guest.connect() as second:
        assert ready(host, code).json()["match"] is None
        match_id = ready(guest, code).json()["match"]
        for link in first, second:
            assert (link.expect("match")["match"], link.match["room"]) == (match_id, code)
        with Watcher(server) as watcher:
            watcher.send("watch", match=match_id)
            assert watcher.until("match")["room"] is None
        play_steps([first, second], 5)
        ending = finish(first, second)
        assert (ending["origin"], ending["rated"], ending["listed"]) == ("room", False, True)

        for player in guest, host:
            assert player.call("POST", f"/matches/{match_id}/rematch").json()["code"] == code
        assert first.expect("match")["match"] == second.expect("match")["match"] > match_id
    assert [host.points(), guest.points()] == [1500, 1500]
    assert notices(host, f"/rooms/{code}/chat") == [
        ("sat", guest.id),
        ("started", None),
        ("rematch", guest.id),
        ("rematch", host.id),
        ("started", None),
    ]
    assert [room["code"] for room in guest.get("/rooms")] == [code]


def test_a_users_bot_plays_a_house_bot_in_a_room(server):
    host = Player(server)
    code = open_room(host, house=["easy"])
    seats = sit(host, code, 0, bot_id=host.add_bot(title="call 13800138000")).json()["seats"]
    assert (seats[0]["bot"]["title"], seats[1]["house"]) == ("call ***********", "easy")
    with host.connect() as link:
        ready(host, code)
        link.expect("match")
        assert link.expect("frame")["step"] == 1
        link.send("stop", match=link.match["match"])
        assert link.ending()["status"] == "stopped"


def test_who_may_change_what(server):
    host, guest, stranger = Player(server), Player(server), Player(server)
    code = open_room(host, house=["easy"])
    assert error_code(sit(guest, code, 0), 409) == "seat_taken"
    assert error_code(sit(guest, code, 1, house="medium"), 403) == "not_host"
    assert error_code(sit(guest, code, 1, bot_id=host.add_bot()), 404) == "no_such_bot"
    assert error_code(sit(guest, code, 2), 404) == "not_found"
    assert error_code(ready(guest, code), 409) == "not_seated"
    assert sit(guest, code, 1).json()["seats"][1]["user"]["id"] == guest.id
    for method, path in ("DELETE", "/seats/1"), ("DELETE", ""), ("PUT", ""):
        assert error_code(stranger.call(method, f"/rooms/{code}{path}", json={}), 403) == "not_host"
    assert host.call("DELETE", f"/rooms/{code}/seats/1").json()["seats"][1] is None
    assert [bool(seat) for seat in sit(host, code, 1).json()["seats"]] == [False, True]
    host.call("DELETE", f"/rooms/{code}").raise_for_status()
    assert error_code(guest.call("GET", f"/rooms/{code}"), 404) == "no_such_room"


@pytest.mark.parametrize(
    ("wish", "code"),
    [
        ({"size": 3}, "room_size"),
        ({"game": "flyer"}, "no_rooms"),
        ({"options": {"map": 7}}, "bad_options"),
        ({"character": "nobody"}, "bad_options"),
        ({"house": ["nobody"]}, "no_such_house_bot"),
        ({"house": ["easy", "easy"]}, "seat_taken"),
    ],
)
def test_a_room_that_cannot_be_is_refused(server, wish, code):
    assert Player(server).call("POST", "/rooms", json=wish).json()["error"]["code"] == code


def test_a_room_does_not_start_while_one_of_its_players_is_in_another_match(server):
    host, guest = Player(server), Player(server)
    code = open_room(host)
    sit(guest, code, 1)
    ready(guest, code)
    with guest.connect() as busy, Player(server).connect() as rival:
        pair(busy, rival)
        assert error_code(ready(host, code), 409) == "already_playing"
        play_steps([busy, rival], 1)
        finish(busy, rival)
    assert [seat["ready"] for seat in host.get(f"/rooms/{code}")["seats"]] == [False, False]
    assert notices(host, f"/rooms/{code}/chat")[-1] == ("not_started", None)


def test_two_who_ask_for_a_rematch_at_once_get_one_room_and_one_match(server):
    players = Player(server), Player(server)
    match_id = play_match(*players, steps=2)["id"]
    assert error_code(Player(server).call("POST", f"/matches/{match_id}/rematch"), 409) == "not_playing"
    with players[0].connect() as first, players[1].connect() as second, ThreadPoolExecutor(2) as threads:
        rooms = list(threads.map(lambda each: each.call("POST", f"/matches/{match_id}/rematch").json(), players))
        assert rooms[0]["code"] == rooms[1]["code"] == first.expect("match")["room"]
        assert second.expect("match")["match"] == first.match["match"]
        play_steps([first, second], 1)
        assert not finish(first, second)["rated"]


def test_chat_is_masked_tidied_and_pushed(server):
    host, spectator = Player(server), Player(server)
    code = open_room(host)
    path = f"/rooms/{code}/chat"
    with Watcher(server) as watcher:
        watcher.send("follow", channels=[f"room:{code}"])
        watcher.until("changed")
        say(spectator, path, "\ufeff 加我 13800138000\r\n🐍 <b>").raise_for_status()
        assert watcher.until("changed")["channel"] == f"room:{code}"
    (line,) = server.http.get(f"/api/v1{path}").json()["lines"]
    assert (line["user"]["id"], line["text"]) == (spectator.id, "加我 *********** 🐍 <b>")
    assert say(host, path, "字" * 200).status_code == 201
    assert error_code(say(host, path, "字" * 201), 422) == "too_long"
    assert error_code(say(host, path, " \u200b "), 422) == "empty_line"
    assert error_code(server.http.post(f"/api/v1{path}", json={"text": "hi"}), 401) == "not_logged_in"


def test_players_chat_apart_from_the_spectators(server):
    first, second, spectator = Player(server), Player(server), Player(server)
    path = f"/matches/{play_match(first, second, steps=2)['id']}"
    say(first, f"{path}/chat", "good game").raise_for_status()
    say(spectator, f"{path}/stands", "what a blunder").raise_for_status()
    assert [line["text"] for line in second.get(f"{path}/chat")["lines"]] == ["good game"]
    assert [line["text"] for line in second.get(f"{path}/stands")["lines"]] == ["what a blunder"]
    assert error_code(spectator.call("GET", f"{path}/chat"), 409) == "not_playing"
    assert error_code(say(spectator, f"{path}/chat", "go left"), 409) == "not_playing"


def test_the_opponent_is_told_who_has_gone_and_who_is_back(server):
    leaver = Player(server)
    with leaver.connect() as first, Player(server).connect() as second:
        pair(first, second)
        first.close()
        assert second.expect("match")["away"] == [first.seat]
        with leaver.connect() as back:
            assert second.expect("match")["away"] == back.expect("match")["away"] == []
            play_steps([back, second], 1)
            finish(back, second)
