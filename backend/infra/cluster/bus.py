"""The message bus: what backends share apart from the database. None of it is durable, and any of it may be lost."""

from collections.abc import Callable, Collection, Mapping

from limits.aio.storage import Storage


class MessageBus:
    """The bus of a backend that runs alone, which carries nothing. `RedisBus` overrides it for a cluster."""

    shared = False
    up = True
    rate_counters: Storage | None = None

    async def listen(self, node: str, on_packet: Callable[[bytes], None]) -> None:
        """Pass each packet sent to `node` to `on_packet`, for as long as any can come."""

    async def send(self, packets: Mapping[str, bytes]) -> None:
        """Send each node its packet. A packet arrives once, in order, or not at all."""

    async def count_online(self, node: str, users: Collection[int], others: Collection[str]) -> int:
        """Report `node`'s users, and return how many different ones it and the `others` last reported."""
        return len(users)

    async def close(self) -> None:
        pass
