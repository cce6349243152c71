"""Runs a load driver, which is the client side of a benchmark, against fresh servers."""

import gc
import resource
import signal
import sys
from collections.abc import Callable, Coroutine
from contextlib import ExitStack
from pathlib import Path
from typing import TypeVar

import picows
import uvloop

from benchmarks.load.servers import Servers

_Result = TypeVar("_Result")


class InvalidRunError(Exception):
    """Something went wrong that makes the run's figures meaningless."""


def run_driver(
    driver: Callable[[Servers], Coroutine[None, None, _Result]], backends: int, data: Path | None = None
) -> _Result:
    """Start the servers, run `driver` and return its result. Exit with one line if the run was not valid.

    The servers have stopped when this returns, so nothing of theirs is printed after the figures.
    """
    _, max_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (max_files, max_files))
    # Every request to stop takes Ctrl-C's path, which cleans up. A background job starts with that signal ignored.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    for number in (signal.SIGTERM, signal.SIGHUP):
        signal.signal(number, lambda *_: signal.raise_signal(signal.SIGINT))
    # A pause of the driver's would count as the server's delay. Messages hold no cycles, so few collections are due.
    gc.freeze()
    gc.set_threshold(200_000)
    try:
        with ExitStack() as cleanup:
            figures = uvloop.run(driver(Servers(backends, cleanup, data)))
    except* (InvalidRunError, OSError, picows.WSError) as failures:
        first: BaseException = failures
        while isinstance(first, BaseExceptionGroup):
            first = first.exceptions[0]
        raise SystemExit(f"The run is not valid: {str(first) or repr(first)}") from None
    return figures


def progress(text: str) -> None:
    print(text, file=sys.stderr, flush=True)
