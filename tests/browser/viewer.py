"""Runs `kob view` for a test."""

import json
import re
import signal
import subprocess
from contextlib import contextmanager
from types import SimpleNamespace

from tests.support.server import KOB


@contextmanager
def kob_view(file, records):
    """Run `kob view` on the records, and yield a stand-in for a server that `visit` accepts."""
    file.write_text(json.dumps(records))
    with subprocess.Popen([*KOB, "view", "--no-browser", file], stdout=subprocess.PIPE, text=True) as viewer:
        try:
            yield SimpleNamespace(port=int(re.search(r":(\d+)/view", viewer.stdout.readline())[1]))
        finally:
            viewer.send_signal(signal.SIGINT)
