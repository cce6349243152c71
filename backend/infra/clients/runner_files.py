"""Sends bot runners the files that they lack."""

import asyncio
import time
from collections.abc import AsyncIterable, Awaitable, Callable, Iterable
from typing import TypeVar

from backend.infra.clients.replicas import Replica, Replicas
from backend.infra.clients.service_client import MissingDataError, PooledClient, ServiceDownError
from backend.infra.db.errors import DATABASE_ERRORS
from backend.infra.errors import Reason, RefusedError
from botrunner.models import MissingFiles

FileReader = Callable[[str], AsyncIterable[bytes]]
"""Gives the content that has a hash, in chunks. Raises FileGoneError."""
_Result = TypeVar("_Result")
_ROUNDS = 3
"""How often files are sent for one call. A runner may restart, or evict them, before the call is repeated."""
_REMEMBERED_SECONDS = 60


class FileGoneError(RefusedError):
    """A content was deleted, with its bot, while it was in use."""

    def __init__(self, sha256: str) -> None:
        super().__init__(Reason.NO_SUCH_FILE)
        self.sha256 = sha256


class FileSender:
    """Streams files to the runners. Calls that need one file at the same time share one transfer."""

    def __init__(self, runners: Replicas, read_file: FileReader) -> None:
        self._read_file = read_file
        self._http = PooledClient(runners, Reason.BOTRUNNER_DOWN, connections=4, timeout=60)
        self._transfers: dict[tuple[Replica, str], asyncio.Task[float]] = {}
        """Those that are running or ended lately. The result of each is the time when it ended."""

    async def supplying(self, runner: Replica, call: Callable[[], Awaitable[_Result]]) -> _Result:
        """Make a call. If the runner answers that it lacks files, send them and make it again."""
        for _ in range(_ROUNDS):
            asked_at = time.monotonic()
            try:
                return await call()
            except MissingDataError as error:
                await self._send_all(runner, MissingFiles.model_validate_json(error.reply).missing, asked_at)
        return await call()

    async def _send_all(self, runner: Replica, hashes: Iterable[str], asked_at: float) -> None:
        transfers = [self._transfer(runner, sha256, asked_at) for sha256 in hashes]
        # Shielded, because other calls may be waiting for the same transfers.
        for outcome in await asyncio.shield(asyncio.gather(*transfers, return_exceptions=True)):
            if isinstance(outcome, BaseException):
                raise outcome

    def _transfer(self, runner: Replica, sha256: str, asked_at: float) -> asyncio.Task[float]:
        """Return a transfer that ends after `asked_at`. One that ended earlier did not leave the file there."""
        key = runner, sha256
        known = self._transfers.get(key)
        if known and (not known.done() or (not known.exception() and known.result() > asked_at)):
            return known
        transfer = self._transfers[key] = asyncio.create_task(self._send(runner, sha256))

        def forget() -> None:
            if self._transfers.get(key) is transfer:
                del self._transfers[key]

        transfer.add_done_callback(lambda _: transfer.get_loop().call_later(_REMEMBERED_SECONDS, forget))
        return transfer

    async def _send(self, runner: Replica, sha256: str) -> float:
        try:
            await self._http.call_one(runner, "/files", self._read_file(sha256))
        except DATABASE_ERRORS as error:
            raise ServiceDownError(Reason.DATABASE_DOWN) from error
        return time.monotonic()
