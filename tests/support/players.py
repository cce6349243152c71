"""Users of a real server, and their sockets, on the current API."""

import json
import uuid
from contextlib import ExitStack

import httpx
import pytest
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from games.snake.board import neighbour
from games.snake.house import medium

PASSWORD = "three green herons"
ALWAYS_UP = "def move(state):\n    return 'up'\n"


def unique_name():
    return f"u{uuid.uuid4().hex[:12]}"


def error_code(reply, status):
    """Check the status and the shape of an error reply, and return its code."""
    assert reply.status_code == status, reply.text
    error = reply.json()["error"]
    assert error.keys() == {"code", "message", "message_zh", "field"}
    return error["code"]


def sensible_move(walls, snakes, seat):
    return medium.move({"walls": walls, "you": snakes[seat], "opponent": snakes[1 - seat], "grows": True})


def fatal_move(snakes, seat):
    """Return the move that turns a snake back into its own neck."""
    head, neck = snakes[seat][:2]
    return next(direction for direction in range(4) if neighbour(head, direction) == tuple(neck))


class Player:
    """A newly registered user."""

    def __init__(self, server, name=None):
        self.server, self.name = server, name or unique_name()
        reply = server.http.post("/api/v1/auth/register", json={"username": self.name, "password": PASSWORD})
        assert reply.status_code == 201, reply.text
        self.token, self.id = reply.json()["token"], reply.json()["user"]["id"]

    def call(self, method, path, **arguments) -> httpx.Response:
        headers = {"Authorization": f"Bearer {self.token}"}
        return self.server.http.request(method, f"/api/v1{path}", headers=headers, **arguments)

    def get(self, path, **query):
        return self.call("GET", path, params=query).raise_for_status().json()

    def points(self):
        return self.get("/ladder/me")["points"]

    def add_bot(self, source=None, language="python", title="bot"):
        source = source or self.get(f"/languages/{language}/template")["source"]
        bot = self.call("POST", "/bots", json={"title": title, "language": language, "source": source})
        assert bot.json().get("compiles"), bot.text
        return bot.json()["id"]

    def connect(self, **hello):
        client = SocketClient(self.server)
        client.send("hello", token=self.token, **hello)
        client.welcome = client.expect("welcome")
        return client


class SocketClient:
    """A player's WebSocket. It keeps the state of the match, as the web client does."""

    path = "/api/v1/ws"

    def __init__(self, server, **options):
        self._stack = ExitStack()
        self.socket = self._stack.enter_context(connect(f"ws{server.url[4:]}{self.path}", proxy=None, **options))

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.close()

    def close(self):
        self._stack.close()

    def send(self, kind, **fields):
        self.socket.send(json.dumps({"type": kind, **fields}))

    def receive(self):
        message = json.loads(self.socket.recv(timeout=60))
        if message["type"] == "match":
            self.match, self.seat = message, message["seat"]
        if message["type"] in ("match", "frame"):
            self.view, self.turn = message["view"], message["turn"]
            self.snakes = self.view.get("snakes")
        return message

    def expect(self, kind):
        """Return the next message, which must be of this kind.

        It skips a `match` that only changes who is away or, before a frame, only gives the open turn more time.
        """
        while True:
            before, turn, message = getattr(self, "match", None), getattr(self, "turn", None), self.receive()
            if kind == "match" or message["type"] != "match" or not before:
                break
            same_turn = turn and self.turn and (before["match"], turn["step"]) == (message["match"], self.turn["step"])
            if before["away"] == message["away"] and not (kind == "frame" and same_turn):
                break
        assert message["type"] == kind, message
        return message

    def refusal(self):
        return self.expect("error")["error"]["code"]

    def closed_with(self):
        with pytest.raises(ConnectionClosed) as closed:
            self.socket.recv(timeout=60)
        return closed.value.rcvd.code

    def join(self, bot_id=None):
        self.send("join_queue", bot_id=bot_id)
        self.expect("queued")

    def act(self, action, step=None):
        self.send("act", match=self.match["match"], step=step or self.turn["step"], action=action)

    def act_sensibly(self):
        self.act(sensible_move(self.match["scene"]["walls"], self.snakes, self.seat))

    def act_fatally(self):
        self.act(fatal_move(self.snakes, self.seat))

    def ending(self):
        while (message := self.receive())["type"] in ("frame", "match"):
            pass
        assert message["type"] == "end", message
        return message["match"]


class SpectatorClient(SocketClient):
    """A spectator's WebSocket."""

    path = "/api/v1/ws/watch"

    def until(self, kind):
        """Return the next message of this kind, skipping the site-wide updates that can come at any time."""
        while (message := self.receive())["type"] != kind:
            assert message["type"] in ("activity", "ladder", "notices", "user"), message
        return message


def pair(first, second, bots=(None, None)):
    """Put two clients in the queue, and wait until they are in one match."""
    for client, bot_id in zip((first, second), bots, strict=True):
        client.join(bot_id)
    assert first.expect("match")["match"] == second.expect("match")["match"]


def play_steps(clients, count):
    for _ in range(count):
        for client in clients:
            client.act_sensibly()
        for client in clients:
            assert client.expect("frame")["turn"], "the match ended early"


def finish(winner, loser):
    """Play the last step of a match, and return its summary."""
    winner.act_sensibly()
    loser.act_fatally()
    ending = winner.ending()
    assert loser.ending() == ending
    return ending


def play_match(winner, loser, steps=5):
    """Play a match between two Players through the queue, and return its summary."""
    with winner.connect() as first, loser.connect() as second:
        pair(first, second)
        play_steps([first, second], steps - 1)
        return finish(first, second)
