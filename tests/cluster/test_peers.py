"""A link between backends, over a wire that loses packets."""

import asyncio

from hypothesis import given
from hypothesis import strategies as st

from backend.infra.cluster.bus import MessageBus
from backend.infra.cluster.peers import Peers


class Lossy(MessageBus):
    def __init__(self):
        self.listeners, self.in_flight = {}, {"a": [], "b": []}

    async def listen(self, node, on_packet):
        self.listeners[node] = on_packet

    async def send(self, packets):
        for node, packet in packets.items():
            self.in_flight[node].append(packet)


class End:
    def __init__(self, name, other, wire):
        self.peers, self.name, self.other, self._wire = Peers(name, wire), name, other, wire
        self.sent, self.heard = [], []
        """Each has a list for each spell in which the link held."""
        self.peers.set_members([other])
        self.peers.on_link.append(lambda _: (self.sent.append([]), self.heard.append([])))
        self.peers.handle("number", lambda _, number: self.heard[-1].append(number))

    async def do(self, deed, number=0):
        waiting = self._wire.in_flight[self.name]
        if deed == "send" and self.peers.is_linked(self.other):
            self.sent[-1].append(number)
            self.peers.send(self.other, "number", number)
        elif deed == "beat":
            await self.peers.beat()
        elif deed == "receive" and waiting:
            self._wire.listeners[self.name](waiting.pop(0))
        elif deed == "lose" and waiting:
            waiting.pop(0)
        await asyncio.sleep(0)


DEEDS = st.sampled_from(["send", "send", "beat", "receive", "receive", "receive", "lose"])


@given(st.lists(st.tuples(st.integers(0, 1), DEEDS), min_size=30, max_size=120))
def test_no_message_is_skipped_unless_the_link_breaks_and_it_always_mends(script):
    async def run():
        wire = Lossy()
        ends = End("a", "b", wire), End("b", "a", wire)
        sending = [asyncio.create_task(end.peers.keep_sending()) for end in ends]

        async def settle():
            for _ in range(5):
                for end in ends:
                    await end.do("beat")
                for end in ends:
                    while wire.in_flight[end.name]:
                        await end.do("receive")

        for end in ends:
            await end.peers.listen()
        await settle()
        for number, (side, deed) in enumerate(script):
            await ends[side].do(deed, number)
        await settle()
        for end, other in (ends, ends[::-1]):
            assert end.peers.linked == [other.name]
            assert end.heard[-1] == other.sent[-1]
            for heard in end.heard:
                assert any(sent[: len(heard)] == heard for sent in other.sent)
        for task in sending:
            task.cancel()

    asyncio.run(run())
