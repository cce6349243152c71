"""Runs `kob duel` as a user does."""

import json
import os
import subprocess
import sys

from tests.botrunner.service import ROOT

TEMPLATE = ROOT / "games/snake/templates/bot.py"
KOB = [sys.executable, "-m", "kob"]
ENVIRONMENT = {**os.environ, "PYTHONPATH": str(ROOT)}


def duel(*arguments, command=KOB, **options):
    return subprocess.run(
        [*command, "duel", *map(str, arguments)], env=ENVIRONMENT, capture_output=True, text=True, **options
    )


def result(*arguments, **options):
    ran = duel(*arguments, "--json", **options)
    assert ran.returncode == 0, ran.stderr
    return json.loads(ran.stdout)
