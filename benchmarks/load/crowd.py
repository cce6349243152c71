"""Users who play short matches one after another, in every way that takes a resource from the server."""

import asyncio
import random
from collections import Counter
from contextlib import closing

from benchmarks.load.link import Link, Message, connect, greet
from benchmarks.load.running import InvalidRunError
from benchmarks.load.short_match import FEWEST_STEPS, play_short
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
    return free.index(max(free) if state["step"] <= {FEWEST_STEPS} else min(free))
"""


class Crowd:
    def __init__(self, users: list[User]) -> None:
        self.counts: Counter[str] = Counter()
        self._users = users
        self._bots: dict[str, int] = {}
        self._chance = random.Random(0)
        self._goal = 0
        self._queued: set[Link] = set()

    async def upload_bots(self) -> None:
        for user in self._users[::_USERS_A_BOT]:
            bot = await post(user.port, "/bots", {"title": "Soak", "language": "python", "source": _BOT}, user.token)
            if not bot["compiles"]:
                raise InvalidRunError(f"the bot was not accepted: {bot['diagnostics']}")
            self._bots[user.name] = bot["id"]

    async def play_until(self, rated_matches: int) -> None:
        """Returns when that many have been played in all, every match has ended and every socket is closed."""
        self._goal = rated_matches
        async with asyncio.TaskGroup() as visits:
            for user in self._users:
                visits.create_task(self._keep_visiting(user))

    @property
    def _done(self) -> bool:
        return self.counts["rated matches"] >= self._goal

    async def _keep_visiting(self, user: User) -> None:
        while not self._done:
            await self._visit(user)

    async def _visit(self, user: User) -> None:
        link, _ = await greet(user)
        self.counts["sockets"] += 1
        try:
            while not self._done and (match := await self._find_match(link, self._bots.get(user.name))):
                # A match waits for a player by hand, but a bot's may be over before its owner is back.
                if user.name not in self._bots and self._happens(_RECONNECT):
                    link.close(politely=False)
                    link, welcome = await greet(user)
                    self.counts["reconnects"] += 1
                    if not welcome["match"]:
                        raise InvalidRunError("a match ended while its player reconnected")
                    match = await link.expect("match")
                await self._play(user, link, match)
                if self._happens(_NEW_SOCKET):
                    break
        finally:
            link.close()

    async def _find_match(self, link: Link, bot_id: int | None) -> Message | None:
        if self._happens(_PRACTICE):
            link.send("practice", house=self._chance.choice(["easy", "medium"]), bot_id=bot_id)
            return await link.expect("match")
        link.send("join_queue", bot_id=bot_id)
        self._queued.add(link)
        while (message := await link.receive())["type"] not in ("match", "unqueued"):
            if message["type"] == "error" and message["error"]["code"] != "already_playing":
                raise InvalidRunError(f"joining the queue got {message['error']['code']}")
        self._queued.discard(link)
        return message if message["type"] == "match" else None

    async def _play(self, user: User, link: Link, match: Message) -> None:
        async with asyncio.TaskGroup() as watchers:
            if self._happens(_WATCH):
                watchers.create_task(self._watch(user.port, match["match"]))
            stored = await play_short(link, match, FEWEST_STEPS + self._chance.randrange(3))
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
        with closing(await connect(port, "/ws/watch")) as link:
            link.send("watch", match=match_id)
            # Half leave in mid-match. An error says that the match was over first.
            last = self._chance.choice(["frame", "end"])
            while (kind := (await link.receive())["type"]) not in (last, "end", "error"):
                pass
        self.counts["spectators"] += kind != "error"

    def _happens(self, share: float) -> bool:
        return self._chance.random() < share
