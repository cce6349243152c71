import sys

from backend.app import create_app
from backend.data_folder import DataFolder, FolderInUseError
from backend.guard import MAX_HEAD_BYTES
from backend.play.connection import MAX_FRAME_BYTES
from backend.settings import Settings
from backend.site import Site
from servicekit.serving import serve


def main() -> None:
    settings = Settings()
    folder = DataFolder(settings.data_dir)
    try:
        lock = folder.lock()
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
            before_stop=site.hall.halt,
            forwarded_allow_ips=settings.trusted_proxies,
            # httptools puts no bound on headers, yet cannot take a URL that holds a classic bot's source.
            http="h11",
            h11_max_incomplete_event_size=MAX_HEAD_BYTES,
            ws="websockets-sansio",
            ws_max_size=MAX_FRAME_BYTES,
            ws_per_message_deflate=False,  # It would triple the memory of a socket.
        )


if __name__ == "__main__":
    main()
