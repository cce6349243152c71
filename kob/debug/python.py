"""Runs a Python bot under pdb."""

import sys

from kob.debug.session import Session


def debug(session: Session) -> None:
    session.run([sys.executable, "-B", session.scratch / "under_pdb.py", session.sources.entry, session.stop_step])
