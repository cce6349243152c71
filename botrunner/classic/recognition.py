"""Tells a classic whole program from a bot with a `move`, by its source alone. Either may have a `move` of its own.

This runs outside the sandbox, so no pattern may take more than linear time.
"""

import re

_MARK = re.compile(r"protocol: *classic", re.I)
_READS_INPUT = re.compile(
    r"\b(?:argv|argparse|stdin|cin|scanf|getchar|fileinput|STDIN_FILENO)\b|input\.txt|\binput ?\("
    r"|\b(?:read|readSync|readFileSync|open)\(0\b|\bmain ?\( ?int\b"
)
_NAMES_MOVE = re.compile(r"(?<!std::)\bmove\s*+[(=,}:\]]|\b(?:import|global)\b.{0,200}(?:\bmove\b|\*)|\bexports\b")
_SPLITS_LINE = re.compile(r"""(["'`/])#\1|\[\^#\]""")
_KEY = r"(?:you|opponent|walls|grows|classic|board|stones|time_ms)\b"
_USES_STATE = re.compile(
    rf"""["'`](?:{_KEY}|step)["'`]|\bstate\.{_KEY}|\bmove\b\W++state\b(?!,)|\(\*\*\w"""
    r"|\bkob(?:::State|\.h)\b|\bnamespace kob\b"
)
_USES_PROPERTY = re.compile(rf"(?<!\bthis)\.{_KEY}|[{{,]\s*+{_KEY}[^{{}};]{{0,200}}+\}}\s*+[=),]")
"""In JavaScript a key is also read after a dot, or by destructuring."""
_INPUT_PATH = re.compile(r"""(?<=["'`])(?:/dev/stdin|/(?:[\w.-]++/){0,9}+input\.txt)(?=["'`])""")


def is_classic_program(language: str, source: str) -> bool:
    """Return whether the source is marked as one, or reads its input and has no `move` that takes a state."""
    if language == "java":  # Its kit runs the classic forms itself, without a new JVM for each move.
        return False
    if _MARK.search(source):
        return True
    if not _READS_INPUT.search(source):
        return False
    if not _NAMES_MOVE.search(source):
        return True
    uses_state = _USES_STATE.search(source) or (language == "javascript" and _USES_PROPERTY.search(source))
    return not uses_state and bool(_SPLITS_LINE.search(source))


def with_local_input(source: str) -> str:
    """Return the source with `input.txt` in place of the absolute paths at which other servers have the line."""
    return _INPUT_PATH.sub("input.txt", source)
