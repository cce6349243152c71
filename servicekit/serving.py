"""Runs a service under uvicorn, with logging, metrics and an orderly stop."""

import gc
import logging
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import Any

import psutil
import uvicorn
from fastapi import FastAPI
from prometheus_client.registry import Collector
from starlette.types import ASGIApp

from servicekit.listening import Listening, require_free_port
from servicekit.logs import configure_logging
from servicekit.metrics import start_metrics
from servicekit.settings import LAUNCHED
from servicekit.uvicorn_internals import HookedServer


def serve(
    name: str,
    app: FastAPI,
    where: Listening,
    before_stop: Callable[[], None] | None = None,
    metrics: Iterable[Collector] = (),
    **options: Any,
) -> None:
    """Serve `app` until SIGINT or SIGTERM.

    `before_stop` runs while connections are still open. `options` go to uvicorn.
    """
    configure_logging(name)
    prefix = "KOB_" if name == "backend" else f"KOB_{name.upper()}_"
    served: ASGIApp = app
    if where.metrics_port:
        require_free_port(where.metrics_host, where.metrics_port, f"{prefix}METRICS_PORT")
        served = start_metrics(app, where.metrics_host, where.metrics_port, metrics)
    require_free_port(where.host, where.port, f"{prefix}PORT")
    _raise_open_file_limit()
    if os.environ.get(LAUNCHED):
        threading.Thread(target=_stop_with_launcher, daemon=True).start()
    else:
        logging.getLogger(name).info("Starting", extra={"host": where.host, "port": where.port})
    # Start-up objects live for good; leaving them out of collections keeps pauses short.
    gc.freeze()
    gc.set_threshold(10_000, 4, 4)  # Rarer full collections would let closed sockets pile up.
    gc.enable()
    config = uvicorn.Config(
        served,
        host=where.host,
        port=where.port,
        log_config=None,
        access_log=False,
        server_header=False,
        timeout_keep_alive=75,
        timeout_graceful_shutdown=3,
        **options,
    )
    server = HookedServer(config)
    server.before_stop = before_stop
    with suppress(KeyboardInterrupt):
        server.run()
    if not server.started:
        sys.exit(1)


def _stop_with_launcher() -> None:
    """Wait until the launcher has ended, then stop this service."""
    if sys.platform == "win32":
        # There, a read that waits on standard input holds up every new process that inherits it.
        with suppress(psutil.NoSuchProcess):
            psutil.Process(int(os.environ[LAUNCHED])).wait()
        signal.raise_signal(signal.SIGTERM)  # os.kill would skip the handler that stops the server in order.
    else:
        os.read(sys.stdin.fileno(), 1)  # The launcher holds the other end, so it closes however the launcher ends.
        os.kill(os.getpid(), signal.SIGTERM)


def _raise_open_file_limit() -> None:
    """Raise the limit on open files as far as allowed. A shell or systemd sets 1,024, too few for the sockets."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        # macOS calls its ceiling infinite, and refuses anything above this.
        wanted = 10_240 if hard == resource.RLIM_INFINITY else hard
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))
