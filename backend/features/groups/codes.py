"""Generates and reads the codes by which people join a group."""

import re
import secrets
import unicodedata

_LETTERS = "ABCDEFGHJKMNPQRSTUVWXYZ23456789"  # Without those that look alike.
_LENGTH = 10  # 49 bits: a code lasts a term, and may also let its holder sign up.
_LINK = re.compile("/JOIN/([A-Z0-9-]+)")


def new_code() -> str:
    return "".join(secrets.choice(_LETTERS) for _ in range(_LENGTH))


def read_code(typed: str) -> str:
    """Tidy a code that was typed in either case, at full width or with spaces or dashes, or pasted as a link."""
    text = unicodedata.normalize("NFKC", typed[:1000]).upper()
    link = _LINK.search(text)
    return "".join(filter(str.isalnum, link[1] if link else text))
