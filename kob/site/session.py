"""The socket through which `kob play` finds its matches and plays them."""

import json
import secrets
import time
from collections import Counter
from contextlib import suppress
from typing import Any

from websockets.exceptions import ConnectionClosed, WebSocketException
from websockets.sync.client import ClientConnection, connect

from games.interface import Game, Json
from kob.failure import fail
from kob.site.client import Site, SiteError, UnreachableError, say
from kob.site.remote_bot import RemoteBot
from kob.site.room_seat import RoomSeat

_GIVE_UP_SECONDS = 600
_RECONNECT_SECONDS = 0.3
_ENTER_AGAIN_SECONDS = 1
_PING_SECONDS = 2
"""How often to ping, and how long to wait for the answer. A dead connection must be noticed within a turn."""
_HARMLESS_ERRORS = {"out_of_turn", "not_playing", "hello_first"}
_PASSING_ERRORS = {"already_playing", "too_fast", "database_down", "server_fault"}


class PlaySession:
    """Plays a number of matches as a remote bot, and reconnects when the socket is lost."""

    def __init__(self, site: Site, bot: RemoteBot, game: Game[Any], room: RoomSeat | None, matches: int) -> None:
        self._site, self._bot, self._game, self._room, self._wanted = site, bot, game, room, matches
        self._client = f"kob-{secrets.token_hex(8)}"
        self._socket: ClientConnection
        self._welcomed = False
        self._lost_at: float | None = None
        self._enter_at: float | None = None
        """When to join the queue or to look at the room again."""
        self._match: int | None = None
        self._seat = 0
        self.outcomes: Counter[str] = Counter()

    def run(self) -> None:
        url = f"ws{self._site.login.url.removeprefix('http')}/api/v1/ws"
        while not self._done():
            try:
                with connect(
                    url, ping_interval=_PING_SECONDS, ping_timeout=_PING_SECONDS, close_timeout=0.5
                ) as self._socket:
                    self._play_on_socket()
            except (OSError, WebSocketException, UnreachableError) as error:
                self._wait_to_reconnect(error)

    def _done(self) -> bool:
        return self._match is None and (self._bot.failed or self.outcomes.total() >= self._wanted)

    def _wait_to_reconnect(self, error: Exception) -> None:
        if not self._welcomed and not isinstance(error, ConnectionClosed):
            raise UnreachableError(f"Cannot open a WebSocket to {self._site.login.url}: {error}.")
        if self._lost_at is None:
            self._lost_at = time.monotonic()
            say("The connection is lost. Reconnecting.", err=True)
        elif time.monotonic() - self._lost_at > _GIVE_UP_SECONDS:
            raise UnreachableError(f"{self._site.login.url} has not answered for {_GIVE_UP_SECONDS // 60} minutes.")
        time.sleep(_RECONNECT_SECONDS)

    def _play_on_socket(self) -> None:
        self._enter_at = None
        self._send("hello", token=self._site.login.token, client=self._client, remote=True, returning=self._welcomed)
        while not self._done():
            timeout = None if self._enter_at is None else max(self._enter_at - time.monotonic(), 0.001)
            try:
                text = self._socket.recv(timeout)
            except TimeoutError:
                self._enter()
            else:
                self._handle(json.loads(text))

    def _send(self, kind: str, **fields: Any) -> None:
        with suppress(ConnectionClosed):  # The next receive tells of that, after any error that says why.
            self._socket.send(json.dumps({"type": kind, **fields}))

    def _enter(self) -> None:
        if self._room:
            self._room.get_ready()
            self._enter_in(_ENTER_AGAIN_SECONDS)
        else:
            self._send("join_queue", game=self._game.name)
            self._enter_at = None

    def _enter_in(self, seconds: float) -> None:
        self._enter_at = time.monotonic() + seconds if self._match is None else None

    def _handle(self, message: Json) -> None:
        match message["type"]:
            case "welcome":
                if self._lost_at:
                    say("Connected again.", err=True)
                self._welcomed, self._lost_at = True, None
                if self._match not in (None, message["match"]):
                    self._on_end(self._site.get(f"/matches/{self._match}"))
                self._enter_at = None if message["match"] else time.monotonic()
            case "queued":
                say(f"Waiting in the {self._game.name} queue.")
            case "unqueued":
                self._enter_in(_ENTER_AGAIN_SECONDS)
            case "match" if message["match"] != self._match:
                self._on_start(message)
            case "bot_state":
                if (action := self._bot.action(message["step"], message["state"])) is None:
                    self._resign()
                else:
                    self._send("act", match=self._match, step=message["step"], action=action)
            case "end":
                self._on_end(message["match"])
            case "broadcast":
                say(f"From the site: {message['text']}", err=True)
            case "error":
                self._on_error(message["error"]["code"], message["error"]["message"])

    def _on_start(self, message: Json) -> None:
        players, seat = message["players"], message["seat"]
        if message["game"] != self._game.name or seat is None or not players[seat]["remote"]:
            fail(f"You are in match {message['match']}, which is not this bot's. Finish it in the browser.")
        self._match, self._seat, self._enter_at = message["match"], seat, None
        others = ", ".join(_name_of(player) for number, player in enumerate(players) if number != seat)
        say(f"Match {self._match} against {others}. Watch it at {self._site.login.url}/watch/{self._match}")

    def _on_end(self, summary: Json) -> None:
        if summary["status"] == "running":  # It is being stored, or resumed after a restart.
            raise UnreachableError
        if result := summary["result"]:
            places, change = result["places"], summary["players"][self._seat]["points_change"]
            outcome = "lost" if places[self._seat] > 1 else "drawn" if places.count(1) > 1 else "won"
            self.outcomes[outcome] += 1
            points = "" if change is None else f", {change:+} points"
            cause = f" ({result['causes'][self._seat]})" if outcome == "lost" else ""
            replay = f"{self._site.login.url}/replay/{summary['id']}"
            # The result does not count a step that ends in a timeout or a resignation.
            when = "after" if {"timeout", "resigned"} & set(result["causes"]) else "on"
            say(f"{outcome.capitalize()} {when} step {result['steps']}{cause}{points}. Replay: {replay}")
        else:
            say(f"Match {summary['id']} is {summary['status']}, and does not count.")
        self._match = None
        if not self._done():
            self._bot.restart()
            self._enter_in(0)

    def _on_error(self, code: str, text: str) -> None:
        if code in ("illegal_action", "too_long"):
            self._bot.fail(text)
            self._resign()
        elif code == "replaced":
            raise SiteError(code, "A browser tab or another `kob play` has taken your seat.")
        elif code == "queue_wait":
            say(text, err=True)
            self._enter_in(self._site.get("/queue/wait", game=self._game.name)["seconds"] + _ENTER_AGAIN_SECONDS)
        elif code == "matching_down":
            say(text, err=True)
        elif code in _PASSING_ERRORS:
            self._enter_in(_ENTER_AGAIN_SECONDS)
        elif code not in _HARMLESS_ERRORS:
            raise SiteError(code, text)

    def _resign(self) -> None:
        """Spare the opponent the wait for a failed bot, where the game allows that."""
        if self._game.resigns:
            self._send("resign", match=self._match)


def _name_of(player: Json) -> str:
    return str(player["user"]["username"]) if player["user"] else f"house:{player['house']}"
