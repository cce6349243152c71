"""Runs a function in a worker process that ends with this one."""

import os
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from typing import Any, TypeVar

import psutil
from anyio import to_process

_POLL_SECONDS = 1
_Result = TypeVar("_Result")


async def run_in_worker(work: Callable[..., _Result], *arguments: Any) -> _Result:
    """Return `work(*arguments)`. Cancelling kills the worker. Raises anyio's BrokenWorkerProcess if it dies."""
    return await to_process.run_sync(_run, os.getpid(), work, arguments, cancellable=True)


def _run(parent: int, work: Callable[..., _Result], arguments: tuple[Any, ...]) -> _Result:
    _exit_with(parent)
    return work(*arguments)


@cache
def _exit_with(parent: int) -> None:
    """Watch the parent. An idle worker would notice its end, but a busy one would first finish its work."""

    def watch() -> None:
        with suppress(psutil.NoSuchProcess):
            process = psutil.Process(parent)
            while process.is_running() and process.status() != psutil.STATUS_ZOMBIE:
                time.sleep(_POLL_SECONDS)
        os._exit(1)

    threading.Thread(target=watch, daemon=True).start()
