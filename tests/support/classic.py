"""A user of the classic apps."""

import json
from contextlib import contextmanager

from websockets.sync.client import connect

from games.snake.game import Snake
from tests.support.players import PASSWORD, fatal_move, sensible_move, unique_name


class ClassicUser:
    def __init__(self, server, name=None):
        self.server, self.name, self.token = server, name or unique_name(), "left over from another server"
        login = {"username": self.name, "password": PASSWORD}
        assert self.post("user/account/register/", **login, confirmedPassword=PASSWORD) == "注册成功"
        self.token = self.call("POST", "user/account/token/", data=login).json()["token"]
        self.id = int(self.get("user/account/info/")["id"])

    def call(self, method, path, **arguments):
        headers = {"Authorization": f"Bearer {self.token}"}
        return self.server.http.request(method, f"/api/{path}", headers=headers, **arguments)

    def get(self, path, **query):
        return self.call("GET", path, params=query).raise_for_status().json()

    def post(self, path, **query):
        """As the Android app does, with everything in the URL."""
        return self.call("POST", path, params=query).raise_for_status().json()["error_message"]

    def add_bot(self, content):
        assert self.post("user/bot/add/", title="经典", description="", content=content) == "success"
        return self.get("user/bot/getlist/")[-1]["id"]

    @contextmanager
    def connect(self, suffix=""):
        with connect(f"ws{self.server.url[4:]}/websocket/{self.token}{suffix}", proxy=None) as socket:
            yield ClassicClient(socket, self.id)


class ClassicClient:
    """Builds the board from the events, as the apps do."""

    def __init__(self, socket, user_id):
        self.socket, self._user_id = socket, user_id

    def send(self, event, **fields):
        self.socket.send(json.dumps({"event": event, **fields}))

    def receive(self):
        message = json.loads(self.socket.recv(timeout=60))
        if message["event"] == "start-matching":
            self.seat = int(message["game"]["b_id"] == self._user_id)
            digits = "".join(str(cell) for row in message["game"]["game_map"] for cell in row)
            self.position = Snake().start(0, 2, {"map": digits})
        if message["event"] == "move":
            self.position = Snake().step(self.position, (message["a_direction"], message["b_direction"]))
            assert not any(self.position.causes), "the fatal step was sent"
        return message

    def expect(self, event):
        message = self.receive()
        assert message["event"] == event, message
        return message

    def act_sensibly(self):
        self.send("move", direction=sensible_move(self.position.walls, self.position.bodies, self.seat))

    def act_fatally(self):
        self.send("move", direction=fatal_move(self.position.bodies, self.seat))
