"""Tells an engine from a bot with a `move`, by its source alone. A name proves nothing: engines have a `move` too."""

import re

_MARK = re.compile(r"protocol: *gomocup", re.I)
_USES_KIT = re.compile(r"\bkob(?:\.State|::State|\.h\b)|\b(?:namespace|import) kob\b")
_SIGNS = (
    re.compile(
        r"\b(?:stdin|cin|scanf|getchar|getline|readline|fileinput|System\.in|FileDescriptor\.in|STDIN_FILENO)\b"
        r"|\binput\(|\b(?:read|readSync|open|fdopen)\(0\b"
    ),
    re.compile(r"""["'`^/](?i:start)\b|\bcase START\b|[(|]START\b"""),
    re.compile(r"""["'`](?:OK|ERROR|UNKNOWN)\b"""),
)


def is_engine(source: str) -> bool:
    """Return whether the source is marked as an engine, or reads its input, knows START and has an answer to it."""
    return bool(_MARK.search(source)) or (all(sign.search(source) for sign in _SIGNS) and not _USES_KIT.search(source))
