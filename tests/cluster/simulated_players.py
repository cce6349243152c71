"""Players who keep playing through any outage, as the web client would: they move at once, and reconnect anywhere."""

import json
import random
import threading
import time
from contextlib import suppress

from websockets.exceptions import WebSocketException
from websockets.sync.client import connect

from tests.support.players import fatal_move, sensible_move

_SILENT_SECONDS = 2


class SimulatedPlayer(threading.Thread):
    """Queues and plays snake, again and again, until `stop_requested` is set. `endings` has each result that it got."""

    def __init__(self, player, servers, bot_id=None):
        super().__init__(daemon=True)
        self.player, self._servers, self._bot_id = player, servers, bot_id
        self._rng = random.Random(player.id)
        self.endings = []
        self.stop_requested, self.stopped_cleanly = threading.Event(), False

    def run(self):
        while True:
            server = self._rng.choice(self._servers)
            with (
                suppress(OSError, WebSocketException),
                connect(f"ws{server.url[4:]}/api/v1/ws", proxy=None, open_timeout=1, close_timeout=0) as self._socket,
            ):
                self._play()
                self.stopped_cleanly = True
                return
            time.sleep(0.1)

    def _send(self, kind, **fields):
        self._socket.send(json.dumps({"type": kind, **fields}))

    def _play(self):
        self._send("hello", token=self.player.token)
        seated, queued, heard_at = None, False, time.monotonic()
        while not (self.stop_requested.is_set() and seated is False and not queued):
            if seated is False and queued == self.stop_requested.is_set():
                self._send("leave_queue") if queued else self._send("join_queue", bot_id=self._bot_id)
                queued = None
            try:
                message, heard_at = json.loads(self._socket.recv(timeout=0.5)), time.monotonic()
            except TimeoutError:
                if time.monotonic() - heard_at > _SILENT_SECONDS:
                    raise
                self._send("ping")
                continue
            match message["type"]:
                case "welcome":
                    seated = message["match"] is not None
                case "queued" | "unqueued":
                    queued = message["type"] == "queued"
                case "match" | "frame":
                    seated, queued = True, False
                    self._move(message)
                case "end":
                    seated, queued = False, False
                    self.endings.append(message["match"])
                case "error" if message["error"]["code"] in ("database_down", "botrunner_down", "hello_first"):
                    raise ConnectionError
                case "error":
                    assert message["error"]["code"] in (
                        "out_of_turn",
                        "already_playing",
                        "matching_down",
                        "not_playing",
                    )

    def _move(self, message):
        if message["type"] == "match":
            self._match, self._gives_up_at = message, self._rng.randrange(6, 30)
        if (turn := message["turn"]) and not self._bot_id:
            seat, snakes = self._match["seat"], message["view"]["snakes"]
            if turn["step"] >= self._gives_up_at or (self.stop_requested.is_set() and turn["step"] > 1):
                action = fatal_move(snakes, seat)
            else:
                action = sensible_move(self._match["scene"]["walls"], snakes, seat)
            self._send("act", match=message["match"], step=turn["step"], action=action)
