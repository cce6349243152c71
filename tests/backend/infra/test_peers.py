"""A link between two backends, over a bus that loses packets."""

import asyncio
from typing import NamedTuple

from hypothesis import given
from hypothesis import strategies as st

from backend.infra.cluster.bus import MessageBus
from backend.infra.cluster.peers import Peers

OPERATIONS = st.sampled_from(["send", "send", "beat", "receive", "receive", "receive", "lose"])


class Number(NamedTuple):
    value: int


class LossyBus(MessageBus):
    """A bus that holds each packet until the test delivers or drops it."""

    def __init__(self):
        self.listeners, self.in_flight = {}, {"a": [], "b": []}

    async def listen(self, node, on_packet):
        self.listeners[node] = on_packet

    async def send(self, packets):
        for node, packet in packets.items():
            self.in_flight[node].append(packet)


class Node:
    """One backend's side of the link."""

    def __init__(self, name, other, bus):
        self.peers, self.name, self.other, self._bus = Peers(name, bus), name, other, bus
        self.sent, self.received = [], []
        """The numbers sent and received, in a new list each time that the link comes up."""
        self.peers.set_members([other])
        self.peers.on_link.append(lambda _: (self.sent.append([]), self.received.append([])))
        self.peers.handle(Number, lambda _, number: self.received[-1].append(number.value))

    async def do(self, operation, number=0):
        waiting = self._bus.in_flight[self.name]
        if operation == "send" and self.peers.is_linked(self.other):
            self.sent[-1].append(number)
            self.peers.send(self.other, Number(number))
        elif operation == "beat":
            await self.peers.beat()
        elif operation == "receive" and waiting:
            self._bus.listeners[self.name](waiting.pop(0))
        elif operation == "lose" and waiting:
            waiting.pop(0)
        await asyncio.sleep(0)


@given(st.lists(st.tuples(st.integers(0, 1), OPERATIONS), min_size=30, max_size=120))
def test_no_message_is_skipped_unless_the_link_breaks_and_it_always_recovers(script):
    async def run():
        bus = LossyBus()
        nodes = Node("a", "b", bus), Node("b", "a", bus)
        sending = [asyncio.create_task(node.peers.keep_sending()) for node in nodes]

        async def deliver_everything():
            for _ in range(5):
                for node in nodes:
                    await node.do("beat")
                for node in nodes:
                    while bus.in_flight[node.name]:
                        await node.do("receive")

        for node in nodes:
            await node.peers.listen()
        await deliver_everything()
        for number, (side, operation) in enumerate(script):
            await nodes[side].do(operation, number)
        await deliver_everything()
        for node, other in (nodes, nodes[::-1]):
            assert node.peers.linked == [other.name]
            assert node.received[-1] == other.sent[-1]
            for received in node.received:
                assert any(sent[: len(received)] == received for sent in other.sent)
        for task in sending:
            task.cancel()

    asyncio.run(run())
