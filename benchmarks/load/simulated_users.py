"""The soak test's users, who play short matches in every way that takes a resource from the server."""

import asyncio
import random
from collections import Counter
from contextlib import closing

from benchmarks.load.client_socket import ClientSocket, Message, connect, connect_player
from benchmarks.load.driver import InvalidRunError
from benchmarks.load.short_match import MIN_STEPS, play_short
from benchmarks.load.users import User, post

_USERS_A_BOT = 100
_PRACTICE, _RECONNECT, _WATCH, _NEW_SOCKET = 0.01, 0.03, 0.03, 0.1
"""The share of a user's matches in which each happens."""
_BOT = f"""
def move(state):
    row, column = state["you"][0]
    cells = [[row - 1, column], [row, column + 1], [row + 1, column], [row, column - 1]]
    free = [not state["walls"][r][c] and [r, c] not in state["you"] for r, c in cells]
    print("Step", state["step"], free)
    return free.index(max(free) if state["step"] <= {MIN_STEPS} else min(free))
"""


class SimulatedUsers:
    """Users who queue, practise, reconnect, watch and run bots (`plain` ones only queue), with counts of it all."""

    def __init__(self, users: list[User], plain: bool = False) -> None:
        self.counts: Counter[str] = Counter()
        self._users, self._plain = users, plain
        self._bots: dict[str, int] = {}
        self._rng = random.Random(0)
        self._goal = 0
        self._queued: set[ClientSocket] = set()

    async def upload_bots(self) -> None:
        for user in self._users[::_USERS_A_BOT]:
            bot = await post(user.port, "/bots", {"title": "Soak", "language": "python", "source": _BOT}, user.token)
            if not bot["compiles"]:
                raise InvalidRunError(f"the bot was not accepted: {bot['diagnostics']}")
            self._bots[user.name] = bot["id"]

    async def play_until(self, rated_matches: int) -> None:
        """Play until the total of rated matches reaches that number, and every match and socket has ended."""
        self._goal = rated_matches
        async with asyncio.TaskGroup() as sessions:
            for user in self._users:
                sessions.create_task(self._play_sessions(user))

    @property
    def _done(self) -> bool:
        return self.counts["rated matches"] >= self._goal

    async def _play_sessions(self, user: User) -> None:
        while not self._done:
            await self._play_session(user)

    async def _play_session(self, user: User) -> None:
        socket, _ = await connect_player(user)
        self.counts["sockets"] += 1
        try:
            while not self._done and (match := await self._find_match(socket, self._bots.get(user.name))):
                # A match waits for a player by hand, but a bot's may be over before its owner is back.
                if user.name not in self._bots and self._happens(_RECONNECT):
                    socket.close(handshake=False)
                    socket, welcome = await connect_player(user)
                    self.counts["reconnects"] += 1
                    if not welcome["match"]:
                        raise InvalidRunError("a match ended while its player reconnected")
                    match = await socket.expect("match")
                await self._play(user, socket, match)
                if self._happens(_NEW_SOCKET):
                    break
        finally:
            socket.close()

    async def _find_match(self, socket: ClientSocket, bot_id: int | None) -> Message | None:
        if self._happens(_PRACTICE):
            socket.send("practice", house=self._rng.choice(["easy", "medium"]), bot_id=bot_id)
            return await socket.expect("match")
        socket.send("join_queue", bot_id=bot_id)
        self._queued.add(socket)
        while (message := await socket.receive())["type"] not in ("match", "unqueued"):
            if message["type"] == "error" and message["error"]["code"] != "already_playing":
                raise InvalidRunError(f"joining the queue got {message['error']['code']}")
        self._queued.discard(socket)
        return message if message["type"] == "match" else None

    async def _play(self, user: User, socket: ClientSocket, match: Message) -> None:
        async with asyncio.TaskGroup() as watchers:
            if self._happens(_WATCH):
                watchers.create_task(self._watch(user.port, match["match"]))
            stored = await play_short(socket, match, MIN_STEPS + self._rng.randrange(3))
        if stored["status"] != "finished" or "timeout" in stored["result"]["causes"]:
            raise InvalidRunError(f"match {stored['id']} is {stored['status']}, with the result {stored['result']}")
        self.counts["seats of uploaded bots"] += user.name in self._bots
        if not stored["rated"]:
            self.counts["practice matches"] += 1
        elif match["seat"] == 0:
            self.counts["rated matches" if stored["listed"] else "too short to count"] += 1
        while self._done and self._queued:
            self._queued.pop().send("leave_queue")

    async def _watch(self, port: int, match_id: int) -> None:
        with closing(await connect(port, "/ws/watch")) as socket:
            socket.send("watch", match=match_id)
            # Half leave in mid-match. An error says that the match was over first.
            last = self._rng.choice(["frame", "end"])
            while (kind := (await socket.receive())["type"]) not in (last, "end", "error"):
                pass
        self.counts["spectators"] += kind != "error"

    def _happens(self, share: float) -> bool:
        return not self._plain and self._rng.random() < share
