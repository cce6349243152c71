"""Players who move at once, and who ping and reconnect as the web client does. None of them should lose on time."""

import asyncio
import logging
from contextlib import suppress

from picows import WSError

from benchmarks.chaos.ledger import Json
from benchmarks.chaos.users import User
from benchmarks.load.client_socket import ClientSocket, connect
from games.snake.board import neighbour
from games.snake.house import medium

log = logging.getLogger("chaos")
# These are the figures of web/src/shared/api/socket.ts.
_PING_SECONDS, _PINGS_TO_ANSWER, _PINGS_TO_CONNECT = 1, 3, 8
_FIRST_RETRY_SECONDS, _SLOWEST_RETRY_SECONDS = 0.1, 3
_OUTAGES = "database_down", "botrunner_down", "matching_down"
_EXPECTED_ERRORS = *_OUTAGES, "out_of_turn", "already_playing", "not_playing"
_PINGS_TO_ASK_AGAIN = 10


class Player:
    """Plays one game again and again: from the queue, but for Arena Royale, whose matches come from a room."""

    _socket: ClientSocket
    _match: Json

    def __init__(self, user: User, game: str, stopping: asyncio.Event, bot_id: int | None = None) -> None:
        self._user, self._game, self._stopping, self._bot_id = user, game, stopping, bot_id
        self._failures = self._pings_left = self._pings_until_asking = 0
        self._was_up = self._greeted = self._seated = self._queued = False

    async def run(self) -> None:
        """Play until `stopping` is set and the last match is over."""
        while True:
            with suppress(OSError, WSError):  # TimeoutError is an OSError.
                await self._use_one_socket()
                return
            log.info("%s lost the connection", self._user.name)
            wait = min(_SLOWEST_RETRY_SECONDS, _FIRST_RETRY_SECONDS * 2 ** min(self._failures, 10))
            self._failures += 1
            await asyncio.sleep(wait * self._user.rng.uniform(0.5, 1))

    async def _connect(self) -> ClientSocket:
        """Connect as through a proxy, which passes over a backend that refuses."""
        for port in self._user.rng.sample(self._user.ports, len(self._user.ports)):
            with suppress(ConnectionRefusedError):
                async with asyncio.timeout(_PINGS_TO_CONNECT * _PING_SECONDS):
                    socket = await connect(port, "/ws")
                log.info("%s connected to server %d", self._user.name, self._user.ports.index(port))
                return socket
        raise ConnectionRefusedError

    async def _use_one_socket(self) -> None:
        self._socket = await self._connect()
        inbox: asyncio.Queue[Json] = asyncio.Queue()
        self._socket.on_message = inbox.put_nowait
        self._greeted, self._pings_left = False, _PINGS_TO_CONNECT
        hello = {"client": self._user.name, "returning": self._was_up, "ping_ms": 1000 * _PING_SECONDS}
        self._socket.send("hello", token=self._user.token, **hello)
        clock = asyncio.get_running_loop().time
        ping_at = clock() + _PING_SECONDS
        try:
            while not (self._stopping.is_set() and self._greeted and not self._seated and not self._queued):
                try:
                    async with asyncio.timeout_at(ping_at):
                        message = await inbox.get()
                except TimeoutError:
                    ping_at = clock() + _PING_SECONDS
                    self._each_second()
                else:
                    self._receive(message)
        finally:
            self._socket.close(handshake=False)

    def _each_second(self) -> None:
        if not self._pings_left:
            raise TimeoutError
        self._pings_left -= 1
        if not self._greeted:
            return
        self._socket.send("ping")
        self._pings_until_asking -= 1
        if self._stopping.is_set():
            if self._queued:
                self._socket.send("leave_queue")
            elif self._seated and self._game == "royale":
                self._socket.send("resign", match=self._match["match"])
        elif self._game != "royale" and not self._seated and not self._queued and self._pings_until_asking <= 0:
            self._pings_until_asking = _PINGS_TO_ASK_AGAIN
            self._socket.send("join_queue", game=self._game, bot_id=self._bot_id)

    def _receive(self, message: Json) -> None:
        self._pings_left = _PINGS_TO_ANSWER
        kind = message["type"]
        if kind != "pong" and (kind != "frame" or self._game != "royale"):
            shown = {key: message[key] for key in ("match", "turn", "away", "error") if key in message}
            log.info("%s got %s %.300s", self._user.name, kind, shown)
        match kind:
            case "closed":
                raise ConnectionResetError
            case "welcome":
                self._greeted = self._was_up = True
                self._seated, self._queued = message["match"] is not None, False
                self._failures = self._pings_until_asking = 0
            case "queued" | "unqueued":
                self._queued, self._pings_until_asking = kind == "queued", 0
            case "match":
                self._match, self._seated, self._queued = message, True, False
                self._user.ledger.seats.add((message["match"], self._user.id))
                self._move(message)
            case "frame":
                self._move(message)
            case "end" | "left":
                self._seated, self._pings_until_asking = False, 0
                if kind == "end":
                    self._user.ledger.results.append(message["match"])
            case "error":
                self._pings_until_asking = min(self._pings_until_asking, 1)
                if message["error"]["code"] not in _EXPECTED_ERRORS:
                    self._user.ledger.surprises.append(f"{self._user.name}'s socket got {message['error']}")

    def _move(self, message: Json) -> None:
        turn, seat = message["turn"], self._match["seat"]
        if not turn or seat not in turn["seats"] or self._bot_id or self._game == "royale":
            return
        if self._game == "gomoku":  # Each fills a row of their own, so black wins with the ninth stone.
            action: object = [2 * seat, len(message["view"]["stones"]) // 2]
        else:
            action = self._snake_move(message["view"]["snakes"], seat, turn["step"])
        self._socket.send("act", match=message["match"], step=turn["step"], action=action)

    def _snake_move(self, snakes: list[list[list[int]]], seat: int, step: int) -> int:
        """Play well for a few steps, and sooner or later turn back into one's own neck."""
        you = snakes[seat]
        if step > 3 and self._user.rng.random() < 0.05:
            return next(way for way in range(4) if list(neighbour((you[0][0], you[0][1]), way)) == you[1])
        walls = self._match["scene"]["walls"]
        return medium.move({"walls": walls, "you": you, "opponent": snakes[1 - seat], "grows": True})


async def keep_playing_royale(user: User, stopping: asyncio.Event) -> None:
    """Get ready in a room of house bots, again and again. The hero only stands there, and resigns at the end."""
    room = await user.call("POST", "/rooms", game="royale", size=3, house=["bruiser", "dasher"])
    path, player = f"/rooms/{room['code']}", Player(user, "royale", stopping)

    async def match_runs() -> bool:
        latest = await user.call("GET", f"{path}/my-match")
        return bool(latest and latest["status"] == "running")

    async def get_ready() -> None:
        while not await user.rest(4, stopping):
            if not await match_runs():
                await user.call("PUT", f"{path}/ready", ["already_playing", "not_connected"], ready=True)
        await user.call("DELETE", path, ["no_such_room"])

    await asyncio.gather(player.run(), get_ready())
    while await match_runs():  # It began at the last moment, or its bots are playing it out.
        await player.run()
        await asyncio.sleep(1)
