"""Links and topics between backends, over a bus in memory and over Redis."""

import asyncio
from collections import Counter
from contextlib import asynccontextmanager
from typing import NamedTuple
from unittest.mock import AsyncMock

import pytest
import redis
from hypothesis import given
from hypothesis import strategies as st

from backend.infra.background import Background
from backend.infra.cluster import links, peers
from backend.infra.cluster.bus import MessageBus, Roster
from backend.infra.cluster.peers import Peers
from backend.infra.cluster.redis_bus import RedisBus
from benchmarks.cluster_traffic import Backend, Client, play_match
from tests.support.databases import Redis

OPERATIONS = st.sampled_from(["send", "send", "beat", "receive", "receive", "receive", "lose", "fail"])


class Number(NamedTuple):
    value: int


class MemoryBus(MessageBus):
    """One backend's end of a bus that holds each delivery until the test makes it."""

    shared = True

    def __init__(self, network):
        self.network, self.waiting, self.topics, self.fails = network, [], set(), False
        network.append(self)

    def subscribe(self, topic):
        self.topics.add(topic)

    def unsubscribe(self, topic):
        self.topics.remove(topic)

    async def send(self, packets, heartbeat=None):
        if self.fails:
            return None
        receivers = Counter()
        for address, packet in packets.items():
            for end in self.network:
                if address == end.peers.node or address in end.topics:
                    end.waiting.append((end.peers.on_topic_packet if ":" in address else end.peers.on_packet, packet))
                    receivers[address] += 1
        if heartbeat:
            roster = Roster(heartbeat.sent_at, 0, "", [end.peers.node for end in self.network])
            self.waiting.append((self.peers.on_roster, roster))
        return [receivers[address] for address in packets]

    def deliver(self):
        handler, delivery = self.waiting.pop(0)
        handler(delivery)


async def settle(network, beats=0):
    """Send and deliver until nothing is left, and again after each of `beats` heartbeats."""
    for beat in range(beats + 1):
        for end in network if beat else ():
            await end.peers.beat()
        while True:
            for end in network:
                await end.peers.flush()
            if not any(end.waiting for end in network):
                break
            for end in network:
                while end.waiting:
                    end.deliver()


async def settled(network, work):
    task = asyncio.create_task(work)
    while not task.done():
        await asyncio.sleep(0)
        await settle(network)
    return task.result()


async def linked_backends(count):
    network, names = [], [f"node-{n:02}" for n in range(count)]
    backends = [Backend(name, MemoryBus(network)) for name in names]
    for backend in backends:
        backend.bus.peers = backend.peers
        backend.peers.set_members(set(names) - {backend.peers.node})
    await settle(network, beats=2)
    for backend in backends:
        assert len(backend.peers.linked) == count - 1
        backend.peers.deliveries.clear()
    return network, backends


@pytest.fixture(autouse=True, scope="module")
def nothing_times_out_because_the_test_is_slow():
    with pytest.MonkeyPatch.context() as patch:
        for module in links, peers:
            patch.setattr(module, "SILENCE_SECONDS", 3600)
        yield


class Node:
    """One backend's side of a link."""

    def __init__(self, name, other, network):
        self.bus, self.other = MemoryBus(network), other
        self.peers = self.bus.peers = Peers(name, self.bus)
        self.sent, self.received = [], []
        """The numbers sent and received, in a new list each time that the link comes up."""
        self.peers.set_members([other])
        self.peers.on_link.append(lambda _: (self.sent.append([]), self.received.append([])))
        self.peers.handle(Number, lambda _, number: self.received[-1].append(number.value))

    async def do(self, operation, number):
        if operation in ("send", "fail") and self.peers.is_linked(self.other):
            self.sent[-1].append(number)
            self.peers.send(self.other, Number(number))
        elif operation == "beat":
            await self.peers.beat()
        elif operation == "receive" and self.bus.waiting:
            self.bus.deliver()
        elif operation == "lose":
            self.bus.waiting.clear()
            self.peers.on_loss()
        self.bus.fails = operation == "fail"
        await self.peers.flush()
        self.bus.fails = False


@given(st.lists(st.tuples(st.integers(0, 1), OPERATIONS), min_size=30, max_size=120))
def test_no_message_is_skipped_unless_the_link_breaks_and_it_always_recovers(script):
    async def run():
        network = []
        nodes = Node("a", "b", network), Node("b", "a", network)
        await settle(network, beats=2)
        for number, (side, operation) in enumerate(script):
            await nodes[side].do(operation, number)
        await settle(network, beats=3)
        for node, other in (nodes, nodes[::-1]):
            assert node.peers.linked == [node.other]
            assert node.received[-1] == other.sent[-1]
            for received in node.received:
                assert any(sent[: len(received)] == received for sent in other.sent)

    asyncio.run(run())


def test_a_gap_of_which_the_bus_told_nobody_breaks_the_link_at_both_ends():
    async def run():
        network = []
        a, b = Node("a", "b", network), Node("b", "a", network)
        await settle(network, beats=2)
        await a.do("send", 1)
        b.bus.waiting.clear()
        await a.do("send", 2)
        await settle(network)
        assert (a.sent, b.received) == ([[1, 2], []], [[], []])

    asyncio.run(run())


@pytest.mark.parametrize("count", [2, 16])
def test_idle_backends_get_only_their_heartbeats_answers_and_the_news_which_passes_through_the_oldest(count):
    async def run():
        network, backends = await linked_backends(count)
        await settle(network, beats=20)
        assert [backend.peers.deliveries for backend in backends] == [{"heartbeats": 20}] * count
        backends[-1].spectators.changed_ladders.add("snake")
        watchers = [Client(0) for _ in backends]
        for number, backend in enumerate(backends):
            backend.matches[number] = None
            backend.spectators.enter(watchers[number])
        for _ in range(3):
            for backend in backends:
                await backend.spectators.send_news()
            await settle(network)
        assert sum(backend.peers.deliveries["messages"] for backend in backends) == 3 * 2 * (count - 1)
        assert {backend.spectators.activity()["matches_running"] for backend in backends} == {count}
        assert {watcher.received.count(b'{"type":"ladder","game":"snake"}') for watcher in watchers} == {1}

    asyncio.run(run())


def test_a_login_a_chat_line_and_a_relayed_match_cost_the_same_among_more_backends():
    async def messages(count):
        network, backends = await linked_backends(count)
        await settled(network, play_match(backends[0], backends[1], 1, turn_seconds=0))
        assert not any(end.topics for end in network)
        return [backend.peers.deliveries["messages"] for backend in backends]

    assert asyncio.run(messages(16)) == [*asyncio.run(messages(2)), *[0] * 14]


@pytest.mark.parametrize("ahead", [0, 1])
def test_one_connection_is_left_even_if_a_backends_clock_is_ahead(ahead):
    async def run():
        network, backends = await linked_backends(3)
        backends[ahead].peers.on_roster(Roster(0, 2**60, "", None))
        clients = Client(7), Client(7)
        for backend, client in zip(backends, clients, strict=False):
            await settled(network, backend.router.add_player(client))
        assert [client.closing for client in clients] == [ahead != 0, ahead != 1]
        assert len(await settled(network, backends[2].connections.holders(7))) == 1
        assert await settled(network, backends[2].connections.connected([7, 8], "snake")) == {7}

    asyncio.run(run())


def test_a_chat_change_and_a_login_that_could_not_be_sent_are_made_up_for():
    async def run():
        network, (a, b) = await linked_backends(2)
        older = Client(7)
        await settled(network, b.router.add_player(older))
        b.channels.follow(follower := Client(0), ["room:A"])
        a.bus.fails = True
        a.channels.changed("room:A")
        await settled(network, a.router.add_player(Client(7)))
        assert (len(follower.received), older.closing) == (1, False)
        a.bus.fails = False
        await settle(network, beats=2)
        assert (len(follower.received), older.closing) == (2, True)

    asyncio.run(run())


def test_a_chat_change_is_not_lost_while_only_the_followers_end_of_a_link_is_up():
    async def run():
        network, (a, b) = await linked_backends(2)
        b.channels.follow(follower := Client(0), ["room:A"])
        a.peers.on_loss()
        await a.peers.flush()
        b.bus.deliver()
        assert (a.peers.linked, b.peers.linked) == ([], [a.peers.node])
        follower.received.clear()
        a.channels.changed("room:A")
        await settle(network, beats=2)
        assert len(follower.received) == 1

    asyncio.run(run())


@pytest.mark.parametrize("error", [RuntimeError, AttributeError])
def test_a_subscription_that_collides_with_a_reconnection_is_a_loss_and_does_not_end_the_sender(error):
    async def run():
        bus = RedisBus("redis://127.0.0.1:0")
        bus.up, bus._subscription = True, AsyncMock(**{"subscribe.side_effect": error})
        bus.subscribe("user:7")
        assert await bus.send({}) is None

    asyncio.run(run())


async def until(condition):
    async with asyncio.timeout(60):
        while not condition():  # noqa: ASYNC110
            await asyncio.sleep(0.01)


@asynccontextmanager
async def over_redis(url, names):
    """Run linked backends, each with tasks that can be stopped apart from the others'."""
    backends = [Backend(name, RedisBus(url)) for name in names]
    for backend in backends:
        backend.background = Background()
        backend.peers.set_members(set(names) - {backend.peers.node})
        backend.peers.schedule(backend.background)
    try:
        await until(lambda: all(len(backend.peers.linked) == len(names) - 1 for backend in backends))
        yield backends
    finally:
        for backend in backends:
            await backend.background.stop()
            await backend.bus.close()


@pytest.mark.slow
def test_over_redis_a_backend_that_stops_is_noticed_without_any_message_to_it():
    async def run(url):
        async with over_redis(url, "abc") as (a, b, c):
            await c.background.stop()
            await until(lambda: a.peers.silence() > 0.3 or not a.peers.is_linked("c"))
            await until(lambda: a.peers.linked == ["b"] and b.peers.linked == ["a"])
            await until(lambda: a.peers.silence() < 0.3)
            b.peers.leave()
            await until(lambda: not a.peers.linked)

    with Redis() as server:
        asyncio.run(run(server.url))


@pytest.mark.slow
def test_over_redis_topics_and_the_logical_clock_work_again_after_dropped_connections_and_a_flush():
    async def run(url):
        async with over_redis(url, "ab") as (a, b):
            b.channels.follow(follower := Client(0), ["room:A"])
            await until(lambda: follower.received)
            with redis.Redis.from_url(url) as admin:
                for fault in lambda: admin.client_kill_filter(_type="pubsub"), admin.flushall:
                    follower.received.clear()
                    fault()
                    await until(lambda: follower.received and a.peers.linked and b.peers.linked)
                    follower.received.clear()
                    a.channels.changed("room:A")
                    await until(lambda: follower.received)
            a.peers.on_roster(Roster(0, 2**52, "", None))
            await until(lambda: b.peers.stamp() > 2**52)

    with Redis() as server:
        asyncio.run(run(server.url))
