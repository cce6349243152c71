"""A bot of several files, and ways to send one."""

import io
from zipfile import ZIP_DEFLATED, ZipFile

SOURCE = "import helper\n\ndef move(state):\n    return helper.choose()\n"
FILES = {"helper.py": b"def choose():\n    return open('data/move.txt').read()\n", "data/move.txt": b"up"}


def zipped(files, method=ZIP_DEFLATED):
    """Return a zip of contents, given by name or ZipInfo."""
    with ZipFile(buffer := io.BytesIO(), "w", method) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return buffer.getvalue()


def upload(player, content):
    return player.call("POST", "/bot-files", content=content).raise_for_status().json()["sha256"]


def _draft(player, files, source):
    named = [{"path": path, "sha256": upload(player, content)} for path, content in files.items()]
    return {"title": "project", "language": "python", "source": source, "files": named}


def add_project(player, files=FILES, source=SOURCE):
    return player.call("POST", "/bots", json=_draft(player, files, source)).raise_for_status().json()["id"]


def save_project(player, bot_id, files, source=SOURCE):
    return player.call("PUT", f"/bots/{bot_id}", json=_draft(player, files, source)).raise_for_status().json()
