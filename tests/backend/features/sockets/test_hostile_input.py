"""Whatever a client sends, on either protocol, the server neither fails nor keeps others waiting."""

import json
import threading
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from websockets.frames import Frame, Opcode

from tests.support.classic import ClassicUser
from tests.support.players import Player, SocketClient, SpectatorClient, finish, pair, play_steps

values = st.recursive(
    st.none()
    | st.booleans()
    | st.integers()
    | st.sampled_from([0, 1, 2, -1, 2**31, 2**63, 10**400, "snake", "easy", "\0", "\ud800"])
    | st.floats()
    | st.text(max_size=8),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=3), inner, max_size=3),
    max_leaves=4,
)
noise = st.text(max_size=20) | st.binary(max_size=20) | values.map(json.dumps) | st.just("[" * 2000)


def messages(tag, kinds, **known):
    """`known` gives some fields values that get past validation."""
    shaped = st.one_of(
        st.fixed_dictionaries({tag: st.just(kind)}, optional={name: known.get(name, values) | values for name in names})
        for kind, names in kinds.items()
    )
    return st.lists(shaped.map(json.dumps) | shaped.map(json.dumps) | noise, min_size=1, max_size=8)


def no_fault_before(client, last):
    while (message := json.loads(client.socket.recv(timeout=60)))["type"] != last:
        assert message["type"] != "error" or message["error"]["code"] not in ("server_fault", "database_down")


@pytest.fixture(autouse=True)
def no_traceback(server):
    before = server.log.count("Traceback")
    yield
    assert server.log.count("Traceback") == before, server.log[-3000:]


def test_any_messages_from_a_player_or_a_watcher(server):
    kinds = {
        "hello": ["token", "client", "returning"],
        "join_queue": ["game", "bot_id"],
        "leave_queue": [],
        "practice": ["game", "bot_id", "house"],
        "test_run": ["bot_id", "house", "other_bot_id"],
        "act": ["match", "step", "action"],
        "stop": ["match"],
        "watch": ["match"],
    }
    with Player(server).connect() as player, Player(server).connect() as rival, SpectatorClient(server) as spectator:
        pair(player, rival)
        known = {"match": st.just(player.match["match"]), "step": st.integers(0, 3), "house": st.just("easy")}

        @settings(max_examples=150)
        @given(messages("type", kinds, **known))
        def check(texts):
            for client in player, spectator:
                for text in texts:
                    client.socket.send(text)
                client.send("ping")
                no_fault_before(client, "pong")

        check()
        player.send("leave_queue")


def test_any_messages_from_a_classic_client(server):
    kinds = {"start-matching": ["bot_id"], "stop-matching": [], "move": ["direction"]}
    with ClassicUser(server).connect() as classic, Player(server).connect() as rival:
        rival.join()
        classic.send("start-matching")
        classic.expect("start-matching")

        @settings(max_examples=150)
        @given(messages("event", kinds))
        def check(texts):
            for text in texts:
                classic.socket.send(text)
            classic.socket.send("x" * 5000)
            while "太长" not in (said := json.loads(classic.socket.recv(timeout=60)).get("error_message", "")):
                assert "出错" not in said
                assert "数据库" not in said

        check()


@pytest.mark.parametrize("opcode", [Opcode.TEXT, Opcode.PING, Opcode.PONG], ids=lambda opcode: opcode.name)
def test_a_match_goes_on_beside_a_flood_that_is_never_read(server, opcode):
    burst, over = Frame(opcode, b"{}").serialize(mask=True) * 1000, threading.Event()

    def flood():
        with SocketClient(server, max_queue=1, close_timeout=0) as client, suppress(OSError):
            while not over.is_set():
                client.socket.socket.sendall(burst)

    floods = [threading.Thread(target=flood, daemon=True) for _ in range(3)]
    with Player(server).connect() as first, Player(server).connect() as second:
        pair(first, second)
        for each in floods:
            each.start()
        play_steps([first, second], 3)
        over.set()
        assert finish(first, second)["result"]["steps"] == 4
