import sys
from contextlib import nullcontext

from backend.app import create_app
from backend.data_folder import DataFolder, FolderInUseError
from backend.guard import MAX_HEAD_BYTES
from backend.play.transport import SOCKET_OPTIONS
from backend.settings import Settings
from backend.site import Site
from servicekit.serving import serve
from servicekit.settings import read_or_exit


def main() -> None:
    settings = read_or_exit(Settings, "KOB_")
    folder = DataFolder(settings.data_dir)
    try:
        lock = nullcontext() if settings.database_url else folder.lock()
    except FolderInUseError as error:
        sys.exit(str(error))
    app = create_app()
    app.state.site = site = Site(settings, folder)
    with lock:
        serve(
            "backend",
            app,
            settings.host,
            settings.port,
            before_stop=site.halt,
            forwarded_allow_ips=settings.trusted_proxies,
            # httptools puts no bound on headers, yet cannot take a URL that holds a classic bot's source.
            http="h11",
            h11_max_incomplete_event_size=MAX_HEAD_BYTES,
            **SOCKET_OPTIONS,
        )


if __name__ == "__main__":
    main()
