"""Runs a bot through the local main, and starts pdb in its move on one step: ENTRY STEP STATES ANSWERS

On step 0 it never stops.
"""

import inspect
import pdb
import sys
import traceback
from pathlib import Path

from main import load, play


class Debugger(pdb.Pdb):
    """Stops first in the function itself, past any decorator."""

    def __init__(self, function):
        super().__init__()
        function = inspect.unwrap(function)
        self.awaited = function.__code__ if inspect.isfunction(function) else None

    def stop_here(self, frame):
        return self.awaited in (None, frame.f_code) and super().stop_here(frame)

    def user_call(self, frame, arguments):
        if not self.awaited:
            super().user_call(frame, arguments)

    def user_line(self, frame):
        self.awaited = None
        super().user_line(frame)

    def set_quit(self):
        super().set_quit()
        sys.exit()


def stopping(move):
    return lambda state: Debugger(move).runcall(move, state) if state["step"] == stop_step else move(state)


entry, stop_step = Path(sys.argv[1]), int(sys.argv[2])
try:
    play(lambda: stopping(load(entry)), *sys.argv[3:])
except Exception as error:
    trace = error.__traceback__
    while trace and trace.tb_frame.f_globals.get("__name__") != "bot":
        trace = trace.tb_next
    trace = trace or error.__traceback__
    traceback.print_exception(type(error), error, trace)
    if stop_step and not isinstance(error, SyntaxError):
        pdb.post_mortem(trace)
    sys.exit(1)
