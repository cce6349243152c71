"""Runs the command line as `python -m kob`."""

from kob.cli import app

app(prog_name="kob")
