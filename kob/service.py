"""The `kob service` command, which runs one service for a container or a process manager."""

import os
import subprocess
import sys

from kob.options import DEFAULT_DATA_DIR
from kob.service_process import service_command


def exec_service(name: str) -> None:
    if name == "backend" and not os.environ.get("KOB_DATA_DIR"):
        os.environ["KOB_DATA_DIR"] = str(DEFAULT_DATA_DIR)
    if sys.platform == "win32":  # There, exec would return to the shell at once.
        sys.exit(subprocess.call(service_command(name)))
    os.execv(sys.executable, service_command(name))
