"""Live snake matches, over real sockets."""

import time
from contextlib import ExitStack, suppress

import pytest
from websockets.exceptions import ConnectionClosed

from games.snake.board import neighbour
from tests.support.players import (
    Player,
    SocketClient,
    finish,
    pair,
    play_match,
    play_steps,
)
from tests.support.server import QUICK, Server


@pytest.fixture
def two(server):
    players = Player(server), Player(server)
    with players[0].connect() as first, players[1].connect() as second:
        first.player, second.player = players
        yield first, second


@pytest.fixture
def playing(two):
    pair(*two)
    return two


def test_a_win_is_five_points_and_a_loss_three(playing):
    winner, loser = playing
    assert winner.match["players"][loser.seat]["user"]["username"] == loser.player.name
    play_steps(playing, 4)
    ending = finish(winner, loser)
    assert [ending["players"][client.seat]["points_change"] for client in playing] == [5, -3]
    assert (ending["result"]["causes"][loser.seat], ending["result"]["steps"]) == ("self", 5)
    assert [client.player.points() for client in playing] == [1505, 1497]
    assert winner.player.get("/matches", user_id=winner.player.id)["items"] == [ending]


def test_a_draw_changes_nothing_but_is_listed(playing):
    play_steps(playing, 4)
    for client in playing:
        client.act_fatally()
    ending = playing[0].ending()
    assert (ending["listed"], ending["result"]["places"]) == (True, [1, 1])
    assert playing[0].player.get("/ladder/me").items() >= {"points": 1500, "draws": 1}.items()


def test_four_steps_do_not_count(server):
    winner, loser = Player(server), Player(server)
    ending = play_match(winner, loser, steps=4)
    assert [winner.points(), loser.points()] == [1500, 1500]
    assert winner.get("/matches", user_id=winner.id)["items"] == []
    assert len(winner.get(f"/matches/{ending['id']}/replay")["frames"]) == 5


def test_silence_loses(playing):
    mover, silent = playing
    mover.act_sensibly()
    result = mover.ending()["result"]
    assert (result["places"][silent.seat], result["causes"][silent.seat]) == (2, "timeout")


def test_a_later_move_replaces_the_earlier_and_the_opponent_sees_neither(playing):
    first, second = playing
    head = first.snakes[first.seat][0]
    first.act(0)
    first.act(1)
    first.send("ping")
    first.expect("pong")
    second.send("ping")
    second.expect("pong")
    second.act_sensibly()
    first.expect("frame")
    assert tuple(first.snakes[first.seat][0]) == neighbour(head, 1)


def test_bad_messages_get_errors_and_disturb_nobody(playing):
    first, second = playing
    play_steps(playing, 1)
    raw = ["", "{", "[]", "null", '{"type": "dance"}', '{"type": "act"}', b"\xff", "[" * 4000, r'{"type": "\ud800"}']
    for text in raw:
        first.socket.send(text)
        assert first.refusal() == "bad_message"
    first.socket.send("x" * 5000)
    assert first.refusal() == "too_long"
    for action in (4, "up", None, True, 1.5, [0], 10**40):
        first.act(action)
        assert first.refusal() == "illegal_action"
    for step in (1, 3):
        first.act(0, step)
        assert first.refusal() == "out_of_turn"
    first.send("act", match=first.match["match"] + 1, step=2, action=0)
    assert first.refusal() == "not_playing"
    for kind in ("join_queue", "leave_queue", "practice"):
        first.send(kind, house="easy")
        assert first.refusal() == "already_playing"
    first.send("hello", token=second.player.token)
    assert first.refusal() == "hello_first"
    play_steps(playing, 3)
    assert finish(first, second)["listed"]


def test_a_huge_message_closes_only_its_own_socket(playing):
    first, second = playing
    first.socket.send("x" * 100_000)
    assert first.closed_with() == 1009
    with first.player.connect() as back:
        back.expect("match")
        play_steps([back, second], 1)


def test_a_socket_needs_a_good_hello(server):
    with SocketClient(server) as client:
        client.send("join_queue")
        assert client.refusal() == "hello_first"
        client.send("hello", token="nonsense")
        assert (client.refusal(), client.closed_with()) == ("not_logged_in", 4401)


def test_coming_back_gives_the_same_seat_board_move_and_clock(playing):
    first, second = playing
    play_steps(playing, 2)
    first.act_sensibly()
    first.close()
    with first.player.connect() as back:
        state = back.expect("match")
        assert back.welcome["match"] == state["match"] == first.match["match"]
        assert (back.seat, back.snakes, state["scene"]) == (first.seat, first.snakes, first.match["scene"])
        assert state["turn"]["step"] == 3
        assert state["turn"]["remaining_ms"] < first.turn["remaining_ms"]
        second.act_sensibly()
        assert back.expect("frame")["view"]["headings"][back.seat] == state["pending"]


def next_deadline(client):
    """The time left, once the turn has been extended."""
    while (left := client.expect("match")["turn"]["remaining_ms"]) > 4000:
        pass
    return left


@pytest.mark.parametrize("socket", ["closed", "silent"])
def test_a_turn_waits_for_a_player_who_reconnects_after_its_deadline(server, socket):
    player = Player(server)
    with player.connect(ping_ms=100) as dropped, Player(server).connect() as rival:
        pair(dropped, rival)
        rival.act_sensibly()
        if socket == "closed":
            dropped.close()
        assert next_deadline(rival) > 0
        with player.connect() as back:
            assert back.expect("match")["turn"]["step"] == 1
            back.act_sensibly()
            assert back.expect("frame")["turn"]["step"] == 2


def test_reconnecting_tops_up_both_clocks_until_the_budget_is_spent(playing):
    staller, rival = playing
    rival.act_sensibly()
    extended = 0
    with ExitStack() as sockets:  # None is closed, so the server learns of each drop only from the next socket.
        for _ in range(100):
            time.sleep(0.5)
            back = sockets.enter_context(staller.player.connect())
            if not back.welcome["match"]:
                break
            turn = back.expect("match")["turn"]
            extended += bool(turn) and 3900 < turn["remaining_ms"] <= 4000
        else:
            pytest.fail("the turn never ran out")
    clocks = []
    while (message := rival.receive())["type"] != "end":
        clocks += [message["turn"]["remaining_ms"]] if message["turn"] and not message["away"] else []
    assert sum(3900 < left <= 4000 for left in clocks) >= extended > 2
    assert message["match"]["result"]["causes"][staller.seat] == "timeout"


def test_the_newest_connection_holds_the_seat(playing):
    first, second = playing
    with first.player.connect() as newer:
        newer.expect("match")
        assert (first.refusal(), first.closed_with()) == ("replaced", 4409)
        play_steps([newer, second], 2)


def test_an_automatic_reconnect_takes_the_seat_only_from_itself(server):
    player = Player(server)
    with SocketClient(server) as phone, SocketClient(server) as laptop, SocketClient(server) as phone_again:
        phone.send("hello", token=player.token, client="phone")
        phone.expect("welcome")
        laptop.send("hello", token=player.token, client="laptop", returning=True)
        assert (laptop.refusal(), laptop.closed_with()) == ("replaced", 4409)
        phone.send("ping")
        phone.expect("pong")
        phone_again.send("hello", token=player.token, client="phone", returning=True)
        phone_again.expect("welcome")
        assert phone.refusal() == "replaced"


@pytest.mark.parametrize("way", ["leaving", "closing", "practising", "connecting elsewhere"])
def test_whoever_left_the_queue_is_not_matched(server, two, way):
    player = Player(server)
    with player.connect() as gone:
        gone.join()
        gone.join()
        if way == "leaving":
            gone.send("leave_queue")
            gone.expect("unqueued")
        elif way == "practising":
            gone.send("practice", house="easy")
            gone.expect("match")
        elif way == "closing":
            gone.close()
        else:
            player.connect().close()
        pair(*two)
    assert {each["user"]["id"] for each in two[0].match["players"]} == {client.player.id for client in two}


def test_a_house_bot_plays_at_once_and_unrated(two):
    client, _ = two
    client.send("practice", house="nobody")
    assert client.refusal() == "no_such_house_bot"
    client.send("practice", house="medium")
    assert client.expect("match")["players"][1 - client.seat]["house"] == "medium"
    play_steps([client], 4)
    client.act_fatally()
    ending = client.ending()
    assert (ending["rated"], ending["listed"], client.player.points()) == (False, True, 1500)


def test_the_owner_cannot_move_for_their_bot(two):
    first, second = two
    pair(first, second, bots=(first.player.add_bot(), None))
    first.act(0)
    assert first.refusal() == "bot_has_seat"


def test_by_default_there_is_a_countdown_and_a_flood_is_cut_off(tmp_path):
    with Server(tmp_path) as server, Player(server).connect() as first, Player(server).connect() as second:
        pair(first, second)
        assert first.turn["starts_in_ms"] > 0
        assert first.turn["remaining_ms"] - first.turn["starts_in_ms"] == pytest.approx(5000, abs=1)
        first.act_sensibly()
        with suppress(ConnectionClosed):
            for _ in range(400):
                first.send("ping")
        while (message := first.receive())["type"] == "pong":
            pass
        assert (message["error"]["code"], first.closed_with()) == ("too_fast", 4429)
        second.act_sensibly()
        assert second.expect("frame")["turn"]["step"] == 2


def test_a_client_that_never_reads_is_dropped(tmp_path):
    with Server(tmp_path, **QUICK) as server, SocketClient(server, max_queue=1, close_timeout=1) as stalled:
        player = Player(server)
        stalled.send("hello", token=player.token)
        stalled.expect("welcome")
        stalled.join()
        # Each earns an error, and the errors fill every buffer on the way back.
        with suppress(ConnectionClosed):
            for _ in range(100_000):
                stalled.send("x" * 200)
        with Player(server).connect() as first, Player(server).connect() as second:
            pair(first, second)
            assert player.id not in {each["user"]["id"] for each in first.match["players"]}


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
