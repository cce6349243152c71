"""Generates and reads the codes by which people join a group."""

import re
import unicodedata

from backend.infra.codes import random_code, tidy_code

_LENGTH = 10  # 49 bits: a code lasts a term, and may also let its holder sign up.
_LINK = re.compile("/JOIN/([A-Z0-9-]+)")


def new_code() -> str:
    return random_code(_LENGTH)


def read_code(typed: str) -> str:
    """Tidy a code that was typed, or pasted as a link."""
    text = unicodedata.normalize("NFKC", typed[:1000]).upper()
    link = _LINK.search(text)
    return tidy_code(link[1] if link else text)
