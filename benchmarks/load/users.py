"""Registers users and makes REST calls for them."""

import asyncio
import secrets
from contextlib import closing
from dataclasses import dataclass
from itertools import cycle
from typing import Any

import orjson

from benchmarks.load.driver import InvalidRunError, progress

PASSWORD = "seven quiet lanterns"
_CONCURRENCY = 4
_REPLY_SECONDS = 120


@dataclass
class User:
    """A logged-in user."""

    name: str
    token: str
    port: int
    """The port of the backend that they use."""


async def post(port: int, path: str, fields: dict[str, Any], token: str | None = None, method: str = "POST") -> Any:
    """Make a REST call and return its JSON reply.

    It uses a bare connection: with 200 calls open, httpx would stall the driver for longer than a turn.
    """
    body = orjson.dumps(fields)
    lines = [f"{method} /api/v1{path} HTTP/1.0", f"Host: 127.0.0.1:{port}", "Content-Type: application/json"]
    lines += [f"Content-Length: {len(body)}", *([f"Authorization: Bearer {token}"] if token else [])]
    reader, writer = await asyncio.open_connection("127.0.0.1", port)
    with closing(writer):
        writer.write("\r\n".join([*lines, "", ""]).encode() + body)
        async with asyncio.timeout(_REPLY_SECONDS):
            head, _, reply = (await reader.read()).partition(b"\r\n\r\n")
    if not head.partition(b" ")[2].startswith(b"2"):
        raise InvalidRunError(f"{path} answered {reply.decode() or 'nothing'}")
    return orjson.loads(reply)


async def call(method: str, user: User, path: str, fields: dict[str, Any]) -> Any:
    return await post(user.port, path, fields, user.token, method)


async def register(count: int, ports: list[int]) -> list[User]:
    """Register that many users, spread evenly over the backends."""
    progress(f"Registering {count} users")
    run = secrets.token_hex(4)  # A shared database may hold the users of earlier runs.
    slots = asyncio.Semaphore(_CONCURRENCY)

    async def register_one(name: str, port: int) -> User:
        async with slots:
            reply = await post(port, "/auth/register", {"username": name, "password": PASSWORD})
        return User(name, reply["token"], port)

    return await asyncio.gather(*map(register_one, (f"load{run}n{number}" for number in range(count)), cycle(ports)))
