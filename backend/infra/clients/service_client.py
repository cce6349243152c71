"""Carries one kind of call to a small service, and on to another replica if one fails."""

import asyncio
import logging
from collections.abc import AsyncGenerator
from contextlib import AsyncExitStack, aclosing, suppress

import httpx
from pydantic import BaseModel

from backend.infra.clients.replicas import Replica, Replicas
from backend.infra.errors import Reason, RefusedError

log = logging.getLogger(__name__)


class ServiceDownError(RefusedError):
    pass


class ServiceClient:
    """A pool of connections to each replica."""

    def __init__(self, replicas: Replicas, down: Reason, connections: int, timeout: float) -> None:
        self._replicas, self._down = replicas, down
        self._http = {replica: replica.client(timeout) for replica in replicas.all}
        # httpx's own queue slows with its length, so callers wait here instead.
        self._free = {replica: asyncio.Semaphore(connections) for replica in replicas.all}

    async def call(self, path: str, body: BaseModel | None = None) -> bytes:
        *others, last = self._replicas.candidates()
        for replica in others:
            with suppress(ServiceDownError):
                return await self.call_one(replica, path, body)
        return await self.call_one(last, path, body)

    async def call_one(self, replica: Replica, path: str, body: BaseModel | None = None) -> bytes:
        reply = None
        with suppress(TimeoutError):
            async with replica.waited_for():
                # A cancelled request would strand its connection for good.
                reply = await asyncio.shield(self._request(replica, path, body))
        if reply is None:
            raise self._failure()
        if not reply.is_success:
            detail = f": {reply.text}" * reply.is_server_error
            log.warning("%s%s answered %d%s", replica.url, path, reply.status_code, detail)
            raise self._failure()
        return reply.content

    async def stream(self, path: str, body: BaseModel) -> AsyncGenerator[bytes, None]:
        """The reply's lines. Once one has come, no other replica is tried, because it would repeat them."""
        begun = False
        for replica in self._replicas.candidates():
            with suppress(ServiceDownError):
                async with aclosing(self._lines(replica, path, body)) as lines:
                    async for line in lines:
                        begun = True
                        yield line
                return
            if begun:
                break
        raise ServiceDownError(self._down)

    async def _request(self, replica: Replica, path: str, body: BaseModel | None) -> httpx.Response | None:
        http = self._http[replica]
        async with self._free[replica]:
            if http.is_closed:
                return None
            try:
                return await (http.post(path, content=body.model_dump_json()) if body else http.get(path))
            except httpx.HTTPError:
                return None

    async def _lines(self, replica: Replica, path: str, body: BaseModel) -> AsyncGenerator[bytes, None]:
        try:
            async with AsyncExitStack() as stack:
                async with replica.waited_for():
                    await stack.enter_async_context(self._free[replica])
                    request = self._http[replica].stream("POST", path, content=body.model_dump_json())
                    reply = await stack.enter_async_context(request)
                # Not aiter_lines, which also splits at Unicode's line separators inside a string.
                chunks, rest = reply.raise_for_status().aiter_bytes(), b""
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

    def _failure(self) -> ServiceDownError:
        self._replicas.failures += 1
        return ServiceDownError(self._down)
