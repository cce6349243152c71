"""Users of the REST API, who try again through any outage."""

import asyncio
import random
from collections.abc import Container
from contextlib import suppress
from typing import Any

import httpx

from benchmarks.chaos.ledger import Ledger

_RETRY_SECONDS = 0.5


class UnexpectedReplyError(Exception):
    pass


class User:
    """An account. Each call goes to a random backend, as it would through a proxy."""

    id: int
    token = ""

    def __init__(self, name: str, ports: list[int], http: httpx.AsyncClient, ledger: Ledger, seed: int) -> None:
        self.name, self.ports, self.ledger, self._http = name, ports, ledger, http
        self.rng = random.Random(f"{seed} {name}")

    async def register(self) -> None:
        session = await self.call("POST", "/auth/register", username=self.name, password="three green herons")
        self.id, self.token = session["user"]["id"], session["token"]

    async def call(self, method: str, path: str, harmless: Container[str] = (), /, **body: object) -> Any:
        """Call until the site answers. Return None for a `harmless` refusal, as of a step that was done already."""
        headers = {"Authorization": f"Bearer {self.token}"} if self.token else {}
        while True:
            url = f"http://127.0.0.1:{self.rng.choice(self.ports)}/api/v1{path}"
            try:
                reply = await self._http.request(method, url, headers=headers, json=body or None)
            except httpx.TransportError:
                pass
            else:
                if reply.is_success:
                    return reply.json() if reply.content else None
                problem = f"{method} {path} got {reply.status_code} {reply.text[:200]}"
                if reply.is_client_error:
                    if reply.json()["error"]["code"] in harmless:
                        return None
                    raise UnexpectedReplyError(problem)
                if reply.status_code != httpx.codes.SERVICE_UNAVAILABLE:
                    self.ledger.surprises.append(problem)
            await asyncio.sleep(_RETRY_SECONDS)

    async def rest(self, longest_seconds: float, stopping: asyncio.Event) -> bool:
        """Rest for a random time, and return whether it is time to stop."""
        with suppress(TimeoutError):
            await asyncio.wait_for(stopping.wait(), self.rng.uniform(0, longest_seconds))
        return stopping.is_set()
