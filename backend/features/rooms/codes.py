"""Generates and parses room codes."""

import secrets
import unicodedata

from backend.infra.errors import Reason, RefusedError

_LETTERS = "ABCDEFGHJKMNPQRSTUVWXYZ23456789"  # Without those that look alike.
_LENGTH = 6


def new_code() -> str:
    return "".join(secrets.choice(_LETTERS) for _ in range(_LENGTH))


def read_code(typed: str) -> str:
    """Parse a room code, which may be typed in either case, at full width, and with spaces or dashes."""
    code = "".join(filter(str.isalnum, unicodedata.normalize("NFKC", typed[:50]))).upper()
    if len(code) != _LENGTH or code.strip(_LETTERS):
        raise RefusedError(Reason.NO_SUCH_ROOM)
    return code
