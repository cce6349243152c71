import gc
import os
import signal
import sys
import threading
from typing import Any

import uvicorn
from starlette.types import ASGIApp

from servicekit.logs import configure_logging

LAUNCHED = "KOB_LAUNCHED"


def serve(name: str, app: ASGIApp, host: str, port: int, **options: Any) -> None:
    """Runs until SIGINT or SIGTERM. `options` go to uvicorn."""
    configure_logging(name)
    if os.environ.get(LAUNCHED):
        threading.Thread(target=_stop_with_launcher, daemon=True).start()
    # Start-up objects live for good; leaving them out of collections keeps pauses short.
    gc.freeze()
    gc.set_threshold(20_000, 20, 20)
    uvicorn.run(
        app,
        host=host,
        port=port,
        log_config=None,
        access_log=False,
        server_header=False,
        timeout_keep_alive=75,
        timeout_graceful_shutdown=3,
        **options,
    )


def _stop_with_launcher() -> None:
    """The launcher holds the other end of our standard input, so it closes however the launcher ends."""
    os.read(sys.stdin.fileno(), 1)
    os.kill(os.getpid(), signal.SIGTERM)
