"""How the messages between backends grow with the number of backends, idle and with a fixed number of relayed matches.

The backends share one process and a real Redis. Each has the server's own links, router, connection registry, chat
notifier and spectators' news. Sockets, the database and the matches themselves are stand-ins.
"""

import argparse
import asyncio
import itertools
import random
import time
from collections import Counter
from collections.abc import Callable
from types import SimpleNamespace
from typing import Any

import orjson
from redis.asyncio import Redis

from backend.features.chat.channels import ChannelNotifier
from backend.features.watching import jobs as watching_jobs
from backend.features.watching.service import SpectatorService
from backend.infra.background import Background
from backend.infra.cluster.bus import MessageBus, Roster
from backend.infra.cluster.peers import Peers
from backend.infra.cluster.redis_bus import RedisBus
from backend.live.connection import Connection
from backend.live.connection_registry import ConnectionRegistry
from backend.live.match_registry import MatchStarted
from backend.live.messages import Close, EncodedMessage
from backend.live.relay.messages import Deliver, Detach, RelayedAction, Subscribe
from backend.live.router import MatchRouter
from benchmarks.verdict import conclude
from tests.support.databases import Redis as RedisServer

_TURN_SECONDS, _TURNS = 0.5, 10
_FRAME = "x" * 200
_MAX_GROWTH = 1.25


class CountingPeers(Peers):
    """Counts what the bus delivers to one backend."""

    def __init__(self, node: str, bus: MessageBus) -> None:
        super().__init__(node, bus)
        self.deliveries: Counter[str] = Counter()

    def on_packet(self, packet: bytes) -> None:
        self._count(packet)
        super().on_packet(packet)

    def on_topic_packet(self, packet: bytes) -> None:
        self._count(packet)
        super().on_topic_packet(packet)

    def on_roster(self, roster: Roster) -> None:
        self.deliveries["heartbeats"] += 1
        super().on_roster(roster)

    def _count(self, packet: bytes) -> None:
        """Count messages and not packets, of which each holds more when there are few backends."""
        self.deliveries["messages"] += len(orjson.loads(packet)[-1]) or 1


class Client(Connection):
    """A player's connection with no socket. It keeps what it is sent."""

    abandoned = False

    def __init__(self, user_id: int) -> None:
        login: Any = SimpleNamespace(user=SimpleNamespace(id=user_id))
        self.login, self.closing, self._unrouted = login, False, set()
        self.received: list[Any] = []

    def handle(self, text: bytes) -> None:
        pass

    def send(self, message: Any) -> None:
        self.received.append(message)

    def post(self, envelope: EncodedMessage) -> None:
        self.received.append(envelope.encoded)

    def close(self, code: Close, why: object = None) -> None:
        self.closing = True


class Backend:
    """The parts of a backend that talk to others. As a match's owner it answers each action with a frame."""

    def __init__(self, node: str, bus: MessageBus) -> None:
        async def locate_nobody(_user_ids: list[int]) -> dict[int, Any]:
            return {}

        stand_in: Any = SimpleNamespace(playing={}, locate_users=locate_nobody)
        self.bus, self.matches = bus, stand_in.playing
        self.peers = peers = CountingPeers(node, bus)
        self.connections, self.channels = ConnectionRegistry(peers), ChannelNotifier(peers)
        self.router = MatchRouter(stand_in, peers, self.connections, stand_in)
        self.spectators = SpectatorService(stand_in, self.connections, peers, bus)
        peers.handle(Subscribe, lambda node, joined: peers.send(node, Deliver([joined.subscription], _FRAME, None)))
        peers.handle(RelayedAction, self._play)

    def _play(self, node: str, action: RelayedAction) -> None:
        self.peers.send(node, Deliver([action.subscription], _FRAME, None))
        if action.step == _TURNS:
            self.peers.send(node, Detach(action.subscription, ended=True))


async def play_match(owner: Backend, relay: Backend, number: int, turn_seconds: float) -> None:
    """Have a player log in at `relay`, follow a chat that gets one line, and play a match of `owner`'s."""
    client = Client(number)
    await relay.connections.holders(number)  # As for a client that says that it is returning.
    await relay.router.add_player(client)
    relay.channels.follow(client, [f"match:{number}"])
    owner.peers.send_to_others(MatchStarted(number, 0, [number]))
    for step in range(1, _TURNS + 1):
        await asyncio.sleep(turn_seconds)
        await _until(lambda: client.match, turn_seconds)
        assert client.match
        client.match.act(client, step, 0)
        if step == _TURNS // 2:
            owner.channels.changed(f"match:{number}")
    await _until(lambda: not client.match, turn_seconds / 10)
    relay.channels.follow(client, ())
    relay.connections.remove(client)
    relay.router.unrouted.discard(client)
    assert client.received.count(_FRAME.encode()) == 1 + _TURNS


async def _until(condition: Callable[[], object], pause: float) -> None:
    async with asyncio.timeout(60):
        while not condition():  # noqa: ASYNC110
            await asyncio.sleep(pause)


async def _rates(url: str, size: int, matches: int, seconds: float) -> tuple[float, float, float]:
    """Return the heartbeats' answers, the messages and the kilobytes that Redis delivers in a second."""
    names, rng, numbers = [f"node-{n:02}" for n in range(size)], random.Random(1), itertools.count(1)
    backends, background = [Backend(name, RedisBus(url)) for name in names], Background()
    for backend in backends:
        backend.peers.set_members(set(names) - {backend.peers.node})
        backend.peers.schedule(background)
        watching_jobs.schedule(background, backend.spectators)

    async def keep_playing(delay: float) -> None:
        await asyncio.sleep(delay)
        while True:
            owner, relay = rng.sample(backends, 2)
            await play_match(owner, relay, next(numbers), _TURN_SECONDS)

    async def totals() -> tuple[float, ...]:
        sent = (await redis.info("stats"))["total_net_output_bytes"]
        counts = sum((backend.peers.deliveries for backend in backends), Counter[str]())
        return time.monotonic(), counts["heartbeats"], counts["messages"], sent / 1000

    async with Redis.from_url(url) as redis:
        await redis.flushall()
        await _until(lambda: all(len(backend.peers.linked) == size - 1 for backend in backends), 0.1)
        players = [background.spawn(keep_playing(rng.random() * _TURNS * _TURN_SECONDS)) for _ in range(matches)]
        await asyncio.sleep(_TURNS * _TURN_SECONDS if matches else 1)
        before = await totals()
        await asyncio.sleep(seconds)
        elapsed, heartbeats, messages, kilobytes = (b - a for a, b in zip(before, await totals(), strict=True))
    assert not any(player.done() for player in players), "a match failed"
    await background.stop()
    for backend in backends:
        await backend.bus.close()
    return heartbeats / elapsed, messages / elapsed, kilobytes / elapsed


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--backends", type=int, nargs="+", default=[2, 4, 8, 16])
    parser.add_argument("--matches", type=int, default=40, help="matches that are relayed at any time")
    parser.add_argument("--seconds", type=float, default=10, help="the length of each count")
    options = parser.parse_args()
    if min(options.backends) < 2 or options.matches < 1:
        parser.error("it takes at least two backends and one match")
    print(f"| Backends | Idle | Of those, heartbeats | With {options.matches} matches | Added by a match |")
    print("|---|---|---|---|---|")
    costs = []
    with RedisServer() as server:
        for size in sorted(options.backends):
            beats, messages, kilobytes = asyncio.run(_rates(server.url, size, 0, options.seconds))
            busy_beats, busy, busy_kilobytes = asyncio.run(_rates(server.url, size, options.matches, options.seconds))
            idle, added = beats + messages, (busy - messages) / options.matches
            costs.append((idle / size, added))
            print(
                f"| {size} | {idle:,.0f} ({kilobytes:.0f} kB) | {beats:,.0f} "
                f"| {busy_beats + busy:,.0f} ({busy_kilobytes:.0f} kB) | {added:.1f} |"
            )
    conclude(
        f"the deliveries a second for an idle backend, and for a match, grow by at most {_MAX_GROWTH}×",
        all(most <= _MAX_GROWTH * fewest for fewest, most in zip(costs[0], costs[-1], strict=True)),
    )


if __name__ == "__main__":
    main()
