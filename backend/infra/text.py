"""Checks on text that users send."""

import re

from backend.infra.errors import Reason, RefusedError

# Neither can be stored: UTF-8 has no lone surrogates, and PostgreSQL no NUL.
_UNUSABLE = re.compile("[\x00\ud800-\udfff]")
_CONTROL = re.compile("[\x00-\x1f\x7f-\x9f\u200b\u202a-\u202e\u2066-\u2069\ufeff]")


def describe(character: str) -> str:
    code = f"U+{ord(character):04X}"
    return f"{character} ({code})" if character.isprintable() else code


def require_storable(text: str, field: str, limit: int | None = None) -> str:
    """Return the text, or refuse it if it is too long or has a character that cannot be stored."""
    if limit is not None and len(text) > limit:
        raise RefusedError(Reason.TOO_LONG, field, limit=limit)
    if found := _UNUSABLE.search(text):
        raise RefusedError(Reason.BAD_TEXT, field, character=describe(found[0]))
    return text


def one_line(text: str) -> str:
    """Return the text on one line, without stray spaces or controls that would reorder the text around it."""
    return " ".join(filter(None, (_CONTROL.sub("", word) for word in text.split())))


def unix_lines(text: str) -> str:
    return text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def paragraphs(text: str) -> str:
    return unix_lines(text).strip()


def printable(text: str) -> str:
    """Return a short form of a client's text that is safe to repeat in an error."""
    return _UNUSABLE.sub("?", text[:200])
