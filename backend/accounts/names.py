import unicodedata

from backend.refusals import Reason, RefusedError
from backend.text import describe, one_line

MAX_NAME = 32
_PUNCTUATION = " _-.·'"
# Unicode files these under letters and marks, but they draw nothing, so they would let one name pass for another.
_INVISIBLE = {0x034F, 0x115F, 0x1160, 0x17B4, 0x17B5, *range(0x180B, 0x1810), *range(0xFE00, 0xFE10)}
_INVISIBLE.update(range(0xE0100, 0xE01F0))


def tidy_name(typed: str) -> str:
    # Cut first, because normalising can multiply the length; what is cut is far too long anyway.
    return one_line(unicodedata.normalize("NFKC", typed[: MAX_NAME * 8])).replace("’", "'")


def name_key(typed: str) -> str:
    """Equal for names that differ only in case, width or spacing."""
    return unicodedata.normalize("NFKC", tidy_name(typed).casefold())


def new_name(typed: str) -> str:
    name = tidy_name(typed)
    if not 1 <= len(name) <= MAX_NAME:
        raise RefusedError(Reason.NAME_LENGTH, "username", limit=MAX_NAME)
    for character in name:
        written = unicodedata.category(character)[0] in "LMN" and ord(character) not in _INVISIBLE
        if not written and character not in _PUNCTUATION:
            raise RefusedError(Reason.NAME_CHARACTER, "username", character=describe(character))
    if not any(map(str.isalnum, name)):
        raise RefusedError(Reason.NAME_BLANK, "username")
    return name
