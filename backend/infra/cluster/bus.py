"""What backends share apart from the database. None of it is durable, and any of it may be lost."""

from collections.abc import Callable, Collection, Mapping

from limits.aio.storage import Storage


class MessageBus:
    """As it is for a backend that has no others. `RedisBus` is its twin."""

    shared = False
    up = True
    rate_counters: Storage | None = None

    async def listen(self, node: str, on_packet: Callable[[bytes], None]) -> None:
        """Hands over the packets sent to `node`, for as long as any can come."""

    async def send(self, packets: Mapping[str, bytes]) -> None:
        """By node. A packet arrives once, in order, or not at all."""

    async def count_online(self, node: str, users: Collection[int], others: Collection[str]) -> int:
        """How many different users `node` and the `others` have named in their latest calls."""
        return len(users)

    async def close(self) -> None:
        pass
