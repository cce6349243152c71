"""Runs `kob admin` against a test server."""

import subprocess

from tests.support.server import KOB


def admin(server, *words):
    subprocess.run([*KOB, "admin", *words, "--data-dir", server.data_dir], check=True, capture_output=True)
