"""A site whose services are separate commands, with a bot runner pinned to each of the given cores."""

import os
import secrets
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from functools import partial

import httpx

from kob.ports import reserve_port

_START_SECONDS = 120


@contextmanager
def pinned_site(cores: Sequence[int]) -> Iterator[int]:
    """Start the site, and give its backend's port."""
    with ExitStack() as cleanup:

        def start(name: str, prefix: str, settings: dict[str, str], core: int | None = None) -> int:
            port = reserve_port(cleanup)
            process = subprocess.Popen(
                [sys.executable, "-m", "kob", "service", name],
                env=os.environ | settings | {f"{prefix}PORT": str(port), "KOB_LOG_LEVEL": "warning"},
                preexec_fn=None if core is None else partial(os.sched_setaffinity, 0, {core}),
            )
            cleanup.callback(process.wait)
            cleanup.callback(process.terminate)
            _wait_until_healthy(port)
            return port

        folder = cleanup.enter_context(tempfile.TemporaryDirectory(prefix="kob-bench-"))
        backend = {"KOB_DATA_DIR": folder, "KOB_RATE_LIMITS": "off"}
        for name in ("matching", "sensitiveword", "botrunner"):
            prefix = f"KOB_{name.upper()}_"
            token = {f"{prefix}TOKEN": secrets.token_urlsafe(32)}
            ports = [start(name, prefix, token, core) for core in (cores if name == "botrunner" else [None])]
            backend |= token | {f"{prefix}URL": ",".join(f"http://127.0.0.1:{port}" for port in ports)}
        yield start("backend", "KOB_", backend)


def _wait_until_healthy(port: int) -> None:
    deadline = time.monotonic() + _START_SECONDS
    with httpx.Client(trust_env=False) as http:
        while time.monotonic() < deadline:
            with suppress(httpx.HTTPError):
                http.get(f"http://127.0.0.1:{port}/healthz").raise_for_status()
                return
            time.sleep(0.1)
    sys.exit("A service did not start.")
