"""Reads the settings, and serves the backend."""

import os
import sys
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager, nullcontext

from backend.app.api import create_app
from backend.app.wiring import Backend
from backend.infra.cluster.membership import CannotJoinError
from backend.infra.db.data_folder import DataFolder, FolderInUseError
from backend.infra.db.integrity import DatabaseUnusableError
from backend.infra.http.middleware import MAX_HEAD_BYTES
from backend.infra.scheduling.metrics import QUEUE_METRICS
from backend.infra.settings import Settings
from servicekit.serving import serve
from servicekit.settings import LAUNCHED, read_or_exit
from servicekit.uvicorn_internals import SOCKET_OPTIONS


@asynccontextmanager
async def _running(backend: Backend) -> AsyncIterator[None]:
    async with AsyncExitStack() as stack:
        try:
            await stack.enter_async_context(backend.running())
        except (DatabaseUnusableError, CannotJoinError) as error:
            print(error, file=sys.stderr, flush=True)
            # The backend has closed what it opened, and uvicorn would turn even SystemExit into a traceback.
            os._exit(1)
        yield


def main() -> None:
    settings = read_or_exit(Settings, "KOB_")
    try:
        folder = DataFolder(settings.data_dir)
        if not settings.database_url:
            folder.check_database(thorough=LAUNCHED not in os.environ)  # The launcher has read it all.
        lock = nullcontext() if settings.database_url else folder.lock()
    except (FolderInUseError, DatabaseUnusableError) as error:
        sys.exit(str(error))
    except OSError as error:
        sys.exit(f"Cannot use {settings.data_dir} as the data folder: {error.strerror}.")
    try:
        backend = Backend(settings, folder)
    except DatabaseUnusableError as error:
        sys.exit(str(error))
    app = create_app()
    app.state.provided = backend.provided
    app.router.lifespan_context = lambda app: _running(backend)
    with lock:
        serve(
            "backend",
            app,
            settings,
            before_stop=backend.halt,
            metrics=[backend.metrics, *QUEUE_METRICS],
            forwarded_allow_ips=settings.trusted_proxies,
            # httptools puts no bound on headers, yet cannot take a URL that holds a classic bot's source.
            http="h11",
            h11_max_incomplete_event_size=MAX_HEAD_BYTES,
            **SOCKET_OPTIONS,
        )
