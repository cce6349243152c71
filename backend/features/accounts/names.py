"""Normalises, compares and validates user names."""

import re
import unicodedata

from backend.features.accounts.reserved import is_reserved, with_latin_letters
from backend.infra.errors import Reason, RefusedError
from backend.infra.text import describe, one_line

MAX_NAME = 32
_DOTS = "·•・‧"
"""The dots that different keyboards put between the parts of a foreign name."""
_PUNCTUATION = f" _-.'{_DOTS}"
_JOINERS = "\u200c\u200d"
"""ZWNJ and ZWJ, which Persian, Sinhala and other scripts need for their spelling."""
_RUN_OF_JOINERS = re.compile(f"([^{_JOINERS}]?)([{_JOINERS}])[{_JOINERS}]*")
# A Malayalam chillu and the Bengali khanda ta look the same as one letter, or as a consonant, a virama and ZWJ.
_JOINED_LETTERS = {"ണ്": "ൺ", "ന്": "ൻ", "ര്": "ർ", "ല്": "ൽ", "ള്": "ൾ", "ക്": "ൿ", "ত্": "ৎ"}
_LOOK_ALIKES = str.maketrans(dict.fromkeys(_DOTS, "·") | dict.fromkeys(_JOINERS, ""))
# Unicode files these under letters and marks, but they draw nothing, so they would let one name pass for another.
_INVISIBLE = {0x034F, 0x115F, 0x1160, 0x17B4, 0x17B5, *range(0x180B, 0x1810), *range(0xFE00, 0xFE10)}
_INVISIBLE.update(range(0xE0100, 0xE01F0))


def normalise_name(typed: str) -> str:
    # Cut first, because normalising can multiply the length; what is cut is far too long anyway.
    name = one_line(unicodedata.normalize("NFKC", typed[: MAX_NAME * 8])).replace("’", "'")
    return one_line(_RUN_OF_JOINERS.sub(_needed_joiner, name))


def _needed_joiner(run: re.Match[str]) -> str:
    """Keep one joiner after a letter or a mark, and drop any other."""
    before, joiner = run.groups()
    return before + joiner if before and unicodedata.category(before)[0] in "LM" else before


def plain_name(name: str) -> str:
    """Return the name without joiners, and with one kind of dot."""
    for spelling, letter in _JOINED_LETTERS.items():
        name = name.replace(f"{spelling}\u200d", letter)
    return unicodedata.normalize("NFKC", name.translate(_LOOK_ALIKES))


def name_key(typed: str) -> str:
    """Return a key that is equal for names that differ only in case, width, spacing, joiners or the kind of dot."""
    return unicodedata.normalize("NFKC", plain_name(normalise_name(typed)).casefold())


def validate_name(typed: str, current: str | None = None) -> str:
    """Validate a name and return it normalised. A user whose `current` name is reserved may keep it."""
    name = normalise_name(typed)
    if not 1 <= len(name) <= MAX_NAME:
        raise RefusedError(Reason.NAME_LENGTH, "username", limit=MAX_NAME)
    for character in name:
        written = unicodedata.category(character)[0] in "LMN" and ord(character) not in _INVISIBLE
        if not written and character not in _PUNCTUATION + _JOINERS:
            raise RefusedError(Reason.NAME_CHARACTER, "username", character=describe(character))
    if not any(map(str.isalnum, name)):
        raise RefusedError(Reason.NAME_BLANK, "username")
    if is_reserved(name_key(with_latin_letters(name))) and not (current and name_key(name) == name_key(current)):
        raise RefusedError(Reason.NAME_RESERVED, "username")
    return name
