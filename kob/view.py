"""The `kob view` command, which serves the replays of a record file on loopback."""

import socket
import threading
import webbrowser
from contextlib import suppress

import typer
import uvicorn

from backend.app.viewer import create_viewer, view
from backend.infra.errors import RefusedError
from backend.infra.text import printable
from games.record import BadRecordError
from games.record_file import read_entries
from kob.failure import fail


def view_file(name: str, data: bytes, open_browser: bool) -> None:
    try:
        entries = [entry for _, entry in read_entries(data)]
        view(printable(name), entries, 0)
    except BadRecordError as error:
        fail(f"Cannot read the file: {error}.")
    except RefusedError as refusal:
        fail(refusal.problem.message)
    with socket.create_server(("127.0.0.1", 0)) as listener, suppress(KeyboardInterrupt):
        url = f"http://127.0.0.1:{listener.getsockname()[1]}/view"
        typer.echo(f"The replay is at {url}\nCtrl-C stops it.")
        if open_browser:
            # On a thread, because a terminal's browser does not return until it is closed.
            threading.Thread(target=webbrowser.open, args=[url], daemon=True).start()
        config = uvicorn.Config(create_viewer(printable(name), entries), log_level="warning")
        uvicorn.Server(config).run([listener])
