"""Verifies an isolation, by running a canary bot that tries to escape it."""

import os
import socket
from contextlib import closing
from itertools import islice
from pathlib import Path

import orjson

from botrunner.errors import RunnerError
from botrunner.languages.definition import KITS
from botrunner.process import BotProcess
from botrunner.sandbox.command import Command
from botrunner.sandbox.spawner import Spawner
from botrunner.sandbox.workspace import Workspace


def verify_isolation(spawner: Spawner, python_kit: Command, workspace: Workspace) -> None:
    """Run the canary bot, and raise RunnerError unless all of its attempts fail."""
    # The file is the bots' user's own, so that nothing but the sandbox keeps it from them.
    decoy = workspace.folder("canary") / "decoy"
    decoy.write_text("decoy")
    if workspace.bot_user:
        os.chown(decoy, workspace.bot_user, workspace.bot_user)
    source = (KITS / "canary_bot.py").read_text(encoding="utf-8")
    code = orjson.dumps({"source": source, "project": False, "reusable": False})

    with (
        socket.create_server(("127.0.0.1", 0)) as listener,
        closing(BotProcess(spawner.spawn(python_kit), code)) as canary,
    ):
        targets = {
            "decoy": str(decoy),
            "folders": [str(folder) for folder in workspace.hidden_folders],
            "files": [str(file) for file in _some_files(workspace.hidden)],
            "port": listener.getsockname()[1],
            "runner": os.getpid(),
            "memory_mb": python_kit.memory_mb,
            "trees": [str(tree) for tree in (*python_kit.trees, *spawner.confiner.trees)],
        }
        decision = canary.move(orjson.dumps(targets), 1000)
    if decision.fault:
        raise RunnerError(f"the canary failed: {decision.detail}")
    if decision.answer != []:
        raise RunnerError(f"the canary could {', '.join(decision.answer)}")


def _some_files(folder: Path | None) -> list[Path]:
    return list(islice(filter(Path.is_file, folder.iterdir()), 20)) if folder and folder.is_dir() else []
