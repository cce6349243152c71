"""Sends one kind of call to a small service, and on to another replica if one fails."""

import asyncio
import logging
from abc import ABC, abstractmethod
from collections.abc import AsyncGenerator, Awaitable, Callable
from contextlib import AsyncExitStack, suppress

import httpx
from pydantic import BaseModel

from backend.infra.clients.replicas import Body, Replica, Replicas, exchange, new_transport
from backend.infra.errors import Reason, RefusedError

log = logging.getLogger(__name__)


class ServiceDownError(RefusedError):
    """A small service did not answer, or failed."""


class MissingDataError(ServiceDownError):
    """The service answered 424: it has done nothing, and `reply` says what it must be sent first."""

    def __init__(self, reason: Reason, reply: bytes) -> None:
        super().__init__(reason)
        self.reply = reply


class _Client(ABC):
    def __init__(self, replicas: Replicas, down: Reason) -> None:
        self._replicas, self._down = replicas, down

    async def call(self, path: str, body: Body = None) -> bytes:
        """POST the body, or GET with none, at the first replica that answers. Raises ServiceDownError."""
        return await self.at_any(lambda replica: self.call_one(replica, path, body))

    async def at_any(self, call: Callable[[Replica], Awaitable[bytes]]) -> bytes:
        """Make a call at one replica after another, until it raises no ServiceDownError."""
        *others, last = self._replicas.candidates()
        for replica in others:
            with suppress(ServiceDownError):
                return await call(replica)
        return await call(last)

    async def call_one(self, replica: Replica, path: str, body: Body = None) -> bytes:
        reply = None
        with suppress(TimeoutError):
            async with replica.waited_for():
                reply = await self._request(replica, path, body)
        if reply is None:
            raise self._failure()
        if not reply.is_success:
            raise self._error_of(replica, path, reply)
        return reply.content

    @abstractmethod
    async def _request(self, replica: Replica, path: str, body: Body) -> httpx.Response | None:
        """Return the reply, or None if there was none."""

    def _error_of(self, replica: Replica, path: str, reply: httpx.Response) -> ServiceDownError:
        if reply.status_code == httpx.codes.FAILED_DEPENDENCY:
            return MissingDataError(self._down, reply.content)
        detail = f": {reply.text}" * reply.is_server_error
        log.warning("%s%s answered %d%s", replica.url, path, reply.status_code, detail)
        return self._failure()

    def _failure(self) -> ServiceDownError:
        self._replicas.failures += 1
        return ServiceDownError(self._down)


class PooledClient(_Client):
    """For frequent calls. It keeps connections open, and a call runs to its end even if its caller is cancelled."""

    def __init__(self, replicas: Replicas, down: Reason, connections: int, timeout: float | None) -> None:
        """With no `timeout`, a call waits for as long as its replica passes health checks."""
        super().__init__(replicas, down)
        self._timeout = timeout
        self._free = {replica: asyncio.Semaphore(connections) for replica in replicas.all}

    async def _request(self, replica: Replica, path: str, body: Body) -> httpx.Response | None:
        async def send() -> httpx.Response | None:
            async with self._free[replica]:
                return await replica.send(replica.request(path, body, self._timeout))

        # A cancelled request would strand its pooled connection for good.
        return await asyncio.shield(send())


class CancellableClient(_Client):
    """For slow calls. Each has its own connection, so cancelling it hangs up, and the service stops the work.

    A call waits for as long as its replica passes health checks.
    """

    async def stream(self, replica: Replica, path: str, body: BaseModel) -> AsyncGenerator[bytes, None]:
        """POST the body, and yield the reply's lines as they come. Raises ServiceDownError."""
        try:
            async with AsyncExitStack() as stack:
                transport = await stack.enter_async_context(new_transport())
                async with replica.waited_for():
                    reply = await transport.handle_async_request(replica.request(path, body, None))
                stack.push_async_callback(reply.aclose)
                if not reply.is_success:
                    async with replica.waited_for():
                        await reply.aread()
                    raise self._error_of(replica, path, reply)
                # Not aiter_lines, which also splits at Unicode's line separators inside a string.
                chunks, rest = reply.aiter_bytes(), b""
                while True:
                    async with replica.waited_for():
                        chunk = await anext(chunks, None)
                    if chunk is None:
                        return
                    *lines, rest = (rest + chunk).split(b"\n")
                    for line in lines:
                        yield line
        except (httpx.HTTPError, TimeoutError):
            raise self._failure() from None

    async def _request(self, replica: Replica, path: str, body: Body) -> httpx.Response | None:
        async with new_transport() as transport:
            return await exchange(transport, replica.request(path, body, None))
