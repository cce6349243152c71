"""Reads the report that Python's faulthandler prints when the interpreter itself crashes."""

import re
from itertools import groupby

REPORT_START = b"Fatal Python error: Segmentation fault"
_FRAME = re.compile(r'^  File "(?:.*?/bot(?:-\w+)?/)?(.*)", line (\d+) in (.*)$', re.M)
_SHOWN_FRAMES = 10


def describe_crash(last_prints: bytes) -> str | None:
    """Return the crash with its innermost frames, or None if the prints hold no report."""
    _, found, report = last_prints.rpartition(REPORT_START)
    if not found:
        return None
    text = report.decode(errors="replace")
    lines = []
    for (file, line, function), same in groupby(_FRAME.findall(text)):
        repeated = " (repeated)" if len(list(same)) > 1 else ""
        lines.append(f'  File "{file}", line {line}, in {function}{repeated}')
    too_deep = "\n  ...\n" in text  # It lists 100 frames at most.
    cause = "Stack overflow: the calls went too deep." if too_deep else "It was ended by a signal: Segmentation fault."
    return "\n".join([f"{cause} The innermost call is first:", *list(dict.fromkeys(lines))[:_SHOWN_FRAMES]])
