"""Rooms and rematches."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.support.admin import admin
from tests.support.players import Player, SpectatorClient, error_code, finish, pair, play_match, play_steps
from tests.support.rooms import open_room, say, sit
from tests.support.server import wait_for


def ready(player, code, is_ready=True):
    return player.call("PUT", f"/rooms/{code}/ready", json={"ready": is_ready})


def notices(player, path):
    return [(each["kind"], each["user"] and each["user"]["id"]) for each in player.get(path)["notices"]]


def readiness(player, code):
    """Return, for each user's seat, whether it is ready, or else why the server cancelled that."""
    return [seat["holdup"] or seat["ready"] for seat in player.get(f"/rooms/{code}")["seats"] if seat and seat["user"]]


def room_of_two(server, **settings):
    host, guest = Player(server), Player(server)
    code = open_room(host, **settings)
    sit(guest, code, 1).raise_for_status()
    return host, guest, code


def test_two_people_meet_by_code_play_unrated_and_play_again(server):
    host, guest = Player(server), Player(server)
    code = open_room(host)
    typed = " ".join(chr(ord(letter) + 0xFEE0) for letter in code.lower())
    assert sit(guest, typed, 1).json()["code"] == code
    with host.connect() as first, guest.connect() as second:
        assert ready(host, code).json()["match"] is None
        match_id = ready(guest, code).json()["match"]
        for client in first, second:
            assert (client.expect("match")["match"], client.match["room"]) == (match_id, code)
        with SpectatorClient(server) as spectator:
            spectator.send("watch", match=match_id)
            assert spectator.until("match")["room"] is None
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
    with host.connect() as client:
        ready(host, code)
        client.expect("match")
        assert client.expect("frame")["step"] == 1
        client.send("stop", match=client.match["match"])
        assert client.ending()["status"] == "stopped"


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
    ("settings", "code"),
    [
        ({"size": 3}, "room_size"),
        ({"game": "flyer"}, "no_rooms"),
        ({"options": {"map": 7}}, "bad_options"),
        ({"character": "nobody"}, "bad_options"),
        ({"house": ["nobody"]}, "no_such_house_bot"),
        ({"house": ["easy", "easy"]}, "seat_taken"),
    ],
)
def test_a_room_that_cannot_be_is_refused(server, settings, code):
    assert Player(server).call("POST", "/rooms", json=settings).json()["error"]["code"] == code


def test_rooms_made_by_hand_are_limited_and_never_make_way(server):
    host, rival = Player(server), Player(server)
    with ThreadPoolExecutor(4) as threads:
        replies = list(threads.map(lambda _: host.call("POST", "/rooms", json={}), range(12)))
    codes = {reply.json()["code"] for reply in replies if reply.is_success}
    assert [error_code(reply, 409) for reply in replies if reply.is_error] == ["too_many_rooms"] * 2
    rematch = host.call("POST", f"/matches/{play_match(host, rival, steps=2)['id']}/rematch").json()["code"]
    visited = open_room(rival)
    sit(host, visited, 1)
    quick = open_room(host, automatic=True)
    assert {room["code"] for room in host.get("/rooms")} == codes | {rematch, visited, quick}
    host.call("DELETE", f"/rooms/{codes.pop()}").raise_for_status()
    assert open_room(host)


def test_an_automatic_room_makes_way_unless_it_is_in_use(server):
    host, guest = Player(server), Player(server)
    rematch = host.call("POST", f"/matches/{play_match(host, guest, steps=2)['id']}/rematch").json()["code"]
    running = open_room(host, automatic=True, game="gomoku", house=["easy"])
    with host.connect():
        assert ready(host, running).json()["match"]
        shared, chatted, *awaited = (open_room(host, automatic=True) for _ in range(8))
        sit(guest, shared, 1)
        say(guest, f"/rooms/{chatted}/chat", "wait for me").raise_for_status()
        for code in awaited:
            ready(host, code)
        # Now the newest, so that each of the others would go first.
        ready(guest, rematch, False)
        newest = open_room(host, automatic=True)
        assert {room["code"] for room in host.get("/rooms")} == {running, shared, chatted, *awaited, newest}
        ready(host, newest)
        assert error_code(host.call("POST", "/rooms", json={"automatic": True}), 409) == "too_many_automatic_rooms"


def test_a_ready_ends_when_its_user_joins_a_queue_and_the_other_way_round(server):
    host, guest, code = room_of_two(server)
    with host.connect(), guest.connect() as queued:
        ready(guest, code)
        queued.join()
        assert ready(host, code).json()["match"] is None
        assert readiness(host, code) == [True, "queued"]
        with Player(server).connect() as rival:
            rival.join()
            assert rival.expect("match")["match"] == queued.expect("match")["match"]
            play_steps([queued, rival], 1)
            finish(queued, rival)
        ready(host, code, False)
        queued.join()
        ready(guest, code)
        queued.expect("unqueued")
        queued.join()
        wait_for(lambda: readiness(host, code) == [False, "queued"])
        queued.send("leave_queue")
        queued.expect("unqueued")


def test_a_ready_does_not_outlast_another_match(server):
    host, guest, code = room_of_two(server)
    ready(guest, code)
    play_match(guest, Player(server), steps=2)
    with host.connect(), guest.connect():
        assert ready(host, code).json()["match"] is None
    assert readiness(host, code) in ([True, why] for why in ("queued", "playing", "played"))


def test_a_start_names_the_player_who_is_in_another_match(server):
    host, guest, code = room_of_two(server)
    with host.connect(), guest.connect() as busy, Player(server).connect() as rival:
        pair(busy, rival)
        ready(guest, code)
        assert ready(host, code).json()["match"] is None
        assert readiness(host, code) == [True, "playing"]
        assert notices(host, f"/rooms/{code}/chat")[-1] == ("playing", guest.id)
        assert error_code(ready(guest, code), 409) == "already_playing"
        play_steps([busy, rival], 1)
        finish(busy, rival)
        assert ready(guest, code).json()["match"]


def test_a_start_names_the_player_who_has_gone_but_a_bot_needs_no_author(server):
    host, guest, code = room_of_two(server)
    with guest.connect():
        ready(guest, code)
    with host.connect() as client:
        assert ready(host, code).json()["match"] is None
        assert readiness(host, code) == [True, "disconnected"]
        sit(guest, code, 1, bot_id=guest.add_bot())
        ready(guest, code)
        assert ready(host, code).json()["match"] == client.expect("match")["match"]


def test_a_change_of_settings_or_line_up_needs_a_new_ready(server):
    host, guest, code = room_of_two(server, game="royale", size=4)
    path, newcomer = f"/rooms/{code}", Player(server)
    for change, stays_ready in (
        (lambda: host.call("PUT", path, json={"size": 4}), True),
        (lambda: sit(host, code, 0, character="dasher"), True),
        (lambda: sit(newcomer, code, 2), True),
        (lambda: host.call("PUT", path, json={"size": 5}), False),
        (lambda: host.call("PUT", path, json={"size": 5, "options": {"map": "citadel"}}), False),
        (lambda: sit(host, code, 3, house="tamer"), False),
        (lambda: sit(host, code, 3, house="dasher"), False),
        (lambda: sit(newcomer, code, 3), False),
        (lambda: newcomer.call("DELETE", f"{path}/seats/3"), False),
    ):
        seen = ready(guest, code).json()["version"]
        assert change().raise_for_status().json()["seats"][1]["ready"] == stays_ready
        late = guest.call("PUT", f"{path}/ready", json={"ready": True, "version": seen})
        assert late.is_success if stays_ready else error_code(late, 409) == "room_changed"
    assert notices(guest, f"{path}/chat")[-1] == ("changed", None)


def test_a_start_that_fails_or_is_interrupted_strands_nobody(own_server):
    server = own_server
    server.http.headers["Connection"] = "close"  # As the server does after a fault.
    host, guest, code = room_of_two(server)
    server.query(f"""UPDATE rooms SET options = '{{"map": 7}}' WHERE code = '{code}'""")
    # Voiding is made slow, so that the new sockets are routed while the failed match still has its seats.
    count = "WITH RECURSIVE n(x) AS (SELECT 1 UNION ALL SELECT x + 1 FROM n WHERE x < 2e6) SELECT count(*) FROM n"
    server.query(f"CREATE TRIGGER slow BEFORE UPDATE ON matches WHEN new.status = 'void' BEGIN SELECT ({count}); END")
    ready(guest, code)
    with host.connect() as first, guest.connect() as second:
        assert error_code(ready(host, code), 500) == "server_fault"
        assert readiness(host, code) == ["not_started"] * 2
        pair(first, second)
        play_steps([first, second], 1)
        latest = finish(first, second)["id"]

        # As left by a backend that died between the last Ready and the start.
        server.query(f"UPDATE rooms SET options = '{{}}', changed_at = changed_at - 60000000 WHERE code = '{code}'")
        server.query(f"UPDATE room_seats SET ready = true, ready_after = {latest} WHERE code = '{code}'")
        assert first.expect("match")["room"] == second.expect("match")["room"] == code


def test_a_kicked_user_stays_out_until_the_host_lets_them_back(server):
    host, guest, code = room_of_two(server)
    assert [user["id"] for user in host.call("DELETE", f"/rooms/{code}/seats/1").json()["kicked"]] == [guest.id]
    assert error_code(sit(guest, code, 1), 403) == "kicked"
    assert error_code(say(guest, f"/rooms/{code}/chat", "hey"), 403) == "kicked"
    assert error_code(guest.call("DELETE", f"/rooms/{code}/kicked/{guest.id}"), 403) == "not_host"
    host.call("DELETE", f"/rooms/{code}/kicked/{guest.id}").raise_for_status()
    sit(guest, code, 1).raise_for_status()
    assert guest.call("DELETE", f"/rooms/{code}/seats/1").json()["kicked"] == []


def test_a_banned_user_loses_their_seat(server):
    host, guest, code = room_of_two(server)
    ready(host, code)
    admin(server, "ban", guest.name)
    assert host.get(f"/rooms/{code}")["seats"][1] is None
    wait_for(lambda: readiness(host, code) == [False])
    admin(server, "unban", guest.name)
    assert host.get(f"/rooms/{code}")["seats"][1] is None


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
