"""Tells a classic whole program from a bot with a `move`, by its source alone. Either may have a `move` of its own."""

import re

_MARK = re.compile(r"protocol: *classic", re.I)
_READS_INPUT = re.compile(
    r"\b(?:argv|stdin|cin|scanf|getchar|fileinput|STDIN_FILENO)\b|input\.txt|\binput\("
    r"|\b(?:read|readSync|readFileSync|open)\(0\b"
)
_NAMES_MOVE = re.compile(r"(?<!std::)\bmove[ \t]*[(=,}:]|\bimport\b.*(?:\bmove\b|\*)|\bexports\b|\bglobal .*\bmove\b")
_SPLITS_LINE = re.compile(r"""(["'`/])#\1|\[\^#\]""")
_USES_STATE = re.compile(
    r"""["'](?:you|walls|classic|stones)["']|\bstate\.(?:you|walls|classic|stones)\b|\bmove\b\W+state\b"""
    r"|\bkob(?:::State|\.h)\b|\bnamespace kob\b"
)


def is_classic_program(language: str, source: str) -> bool:
    """Return whether the source is marked as one, or reads its input and either has no `move` or splits it at #."""
    if language == "java":  # Its kit runs the classic forms itself, without a new JVM for each move.
        return False
    if _MARK.search(source):
        return True
    if not _READS_INPUT.search(source) or _USES_STATE.search(source):
        return False
    return bool(_SPLITS_LINE.search(source)) or not _NAMES_MOVE.search(source)
