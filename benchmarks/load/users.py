"""Accounts, made through the real API."""

import asyncio
import secrets
from contextlib import closing
from dataclasses import dataclass
from itertools import cycle
from typing import Any

import orjson

from benchmarks.load.running import InvalidRunError, progress

PASSWORD = "seven quiet lanterns"
_AT_ONCE = 4
_REPLY_SECONDS = 120


@dataclass
class User:
    name: str
    token: str
    port: int
    """Of the backend that they use."""


async def post(port: int, path: str, fields: dict[str, Any], token: str | None = None, method: str = "POST") -> Any:
    """On a bare connection: with 200 calls open, httpx would stall the driver for longer than a turn."""
    body = orjson.dumps(fields)
    lines = [f"{method} /api/v1{path} HTTP/1.0", f"Host: 127.0.0.1:{port}", "Content-Type: application/json"]
    lines += [f"Content-Length: {len(body)}", *([f"Authorization: Bearer {token}"] if token else [])]
    reader, writer = await asyncio.open_connection("127.0.0.1", port)
    with closing(writer):
        writer.write("\r\n".join([*lines, "", ""]).encode() + body)
        head, _, reply = (await asyncio.wait_for(reader.read(), _REPLY_SECONDS)).partition(b"\r\n\r\n")
    if not head.partition(b" ")[2].startswith(b"2"):
        raise InvalidRunError(f"{path} answered {reply.decode() or 'nothing'}")
    return orjson.loads(reply)


async def call(method: str, user: User, path: str, fields: dict[str, Any]) -> Any:
    return await post(user.port, path, fields, user.token, method)


async def register(count: int, ports: list[int]) -> list[User]:
    """Users who are logged in, on each backend in turn."""
    progress(f"Registering {count} users")
    run = secrets.token_hex(4)  # A shared database may hold the users of earlier runs.
    turns = asyncio.Semaphore(_AT_ONCE)

    async def one(name: str, port: int) -> User:
        async with turns:
            reply = await post(port, "/auth/register", {"username": name, "password": PASSWORD})
        return User(name, reply["token"], port)

    return await asyncio.gather(*map(one, (f"load{run}n{number}" for number in range(count)), cycle(ports)))
