"""Spectators, the list of live matches and the showcase."""

import resource
import socket
from contextlib import ExitStack

from games.catalog import GAMES
from tests.support.players import Player, SpectatorClient, finish, pair, play_steps
from tests.support.server import KOB, Server

HANDSHAKE = (
    b"GET /api/v1/ws/watch HTTP/1.1\r\nHost: localhost\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
    b"Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\nSec-WebSocket-Version: 13\r\n\r\n"
)


def test_anyone_can_find_and_watch_a_live_match_and_hears_of_the_ladder(own_server):
    players = Player(own_server), Player(own_server)
    with SpectatorClient(own_server) as spectator, players[0].connect() as first, players[1].connect() as second:
        pair(first, second)
        play_steps([first, second], 2)
        live = own_server.http.get("/api/v1/live").json()
        assert (live["players_online"], live["matches_running"], live["matches"][0]["step"]) == (2, 1, 2)

        first.act_sensibly()
        spectator.send("watch", match=live["matches"][0]["id"])
        state = spectator.until("match")
        assert (state["seat"], state["pending"], spectator.snakes) == (None, None, first.snakes)
        spectator.act(0)
        assert spectator.until("error")["error"]["code"] == "bad_message"
        play_steps([first, second], 2)
        ending = finish(first, second)
        assert [spectator.until("frame")["step"] for _ in range(3)] == [3, 4, 5]
        assert spectator.until("end")["match"] == ending
        assert spectator.until("ladder")["game"] == "snake"
        spectator.send("watch", match=ending["id"])
        assert spectator.until("error")["error"]["code"] == "match_over"


def test_a_user_counts_once_and_watching_takes_no_seat(own_server):
    player, browsing = Player(own_server), Player(own_server)
    with player.connect() as client, SpectatorClient(own_server) as tab, SpectatorClient(own_server) as other:
        client.send("practice", house="easy")
        client.expect("match")
        tab.send("hello", token=player.token)
        other.send("hello", token=browsing.token)
        while tab.until("activity")["players_online"] != 2:
            pass
        tab.send("watch", match=client.match["match"])
        assert tab.until("match")["seat"] is None
        tab.send("watch", match=None)
        tab.send("ping")
        tab.until("pong")
        play_steps([client], 1)
        tab.send("ping")
        while (kind := tab.receive()["type"]) != "pong":
            assert kind == "activity"
        assert own_server.http.get("/api/v1/live").json()["players_online"] == 2


def test_every_game_has_a_showcase(server):
    for game in GAMES:
        assert len(server.http.get("/api/v1/showcase", params={"game": game}).json()["frames"]) > 20


def test_a_server_started_with_few_descriptors_takes_more_but_not_without_end_from_one_address(tmp_path):
    with Server(tmp_path, ["sh", "-c", 'ulimit -Sn 256 && exec "$@"', "sh", *KOB]) as server, ExitStack() as stack:
        _, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        resource.setrlimit(resource.RLIMIT_NOFILE, (hard, hard))

        def status():
            client = stack.enter_context(socket.create_connection(("127.0.0.1", server.port), timeout=60))
            client.sendall(HANDSHAKE)
            return client.recv(12).split()[1]

        assert [status() for _ in range(1001)] == [b"101"] * 1000 + [b"403"]
        assert server.healthy()
