import os
import sys
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager, nullcontext

from backend.app import create_app
from backend.cluster.membership import CannotJoinError
from backend.data_folder import DataFolder, FolderInUseError
from backend.guard import MAX_HEAD_BYTES
from backend.metrics import SiteMetrics
from backend.play.transport import SOCKET_OPTIONS
from backend.settings import Settings
from backend.site import Site
from backend.storage_check import DatabaseUnusableError
from servicekit.serving import LAUNCHED, serve
from servicekit.settings import read_or_exit


@asynccontextmanager
async def _running(site: Site) -> AsyncIterator[None]:
    async with AsyncExitStack() as stack:
        try:
            await stack.enter_async_context(site.running())
        except (DatabaseUnusableError, CannotJoinError) as error:
            print(error, file=sys.stderr, flush=True)
            # The site has closed what it opened, and uvicorn would turn even SystemExit into a traceback.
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
        site = Site(settings, folder)
    except DatabaseUnusableError as error:
        sys.exit(str(error))
    app = create_app()
    app.state.site, app.state.settings = site, settings
    app.router.lifespan_context = lambda app: _running(site)
    with lock:
        serve(
            "backend",
            app,
            settings,
            before_stop=site.halt,
            metrics=[SiteMetrics(site)],
            forwarded_allow_ips=settings.trusted_proxies,
            # httptools puts no bound on headers, yet cannot take a URL that holds a classic bot's source.
            http="h11",
            h11_max_incomplete_event_size=MAX_HEAD_BYTES,
            **SOCKET_OPTIONS,
        )


if __name__ == "__main__":
    main()
