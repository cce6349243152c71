"""Normalises text for the tagger and the rules, and maps offsets back to the original."""

import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from opencc import OpenCC

_SIMPLIFIER = OpenCC("t2s")
_INVISIBLE = ("Cf", "Mn", "Me", "Cs")
# Unicode files these under letters and symbols, but they draw nothing.
_BLANK = "\u115f\u1160\u3164\uffa0\u2800"
_PUNCTUATION = dict(zip("‘’`“”•・‧−▁", "'''\"\"···-_", strict=True))
_LOOK_ALIKES = str.maketrans("авсеһніјкморѕтухԁɡıαβεικνορτυχ", "abcehhijkmopstyxdgiabeikvoptux")
_LONGEST_EXPANSION = 4


@dataclass(frozen=True, slots=True)
class Folded:
    """Normalised text in two forms of equal length, with each character's original offset."""

    cased: str
    """The text with its case kept, for the tagger, which uses capitals as a clue."""
    text: str
    """The text in lower case, with Latin letters for their Greek and Cyrillic look-alikes."""
    origins: Sequence[int]
    """For each character, its offset in the original."""

    def original_span(self, start: int, end: int) -> tuple[int, int]:
        return self.origins[start], self.origins[end - 1] + 1


def fold(text: str) -> Folded:
    """Normalise width, traditional characters, dashes, digits and spaces, and drop accents and invisible characters."""
    forms = list(map(_plain, text))
    cased = "".join(forms)
    origins = [offset for offset, form in enumerate(forms) for _ in form]
    return Folded(cased, cased.lower().translate(_LOOK_ALIKES), origins)


@lru_cache(maxsize=1 << 15)
def _plain(typed: str) -> str:
    category = unicodedata.category(typed)
    if typed.isspace():
        return "\n" if typed.splitlines() == [""] else " "
    if category in (*_INVISIBLE, "Cc") or typed in _BLANK:
        return ""
    if category == "Pd":
        return "-"
    if category in ("Nd", "No") and (digit := unicodedata.digit(typed, None)) is not None:
        return str(digit)
    parts = (part for part in unicodedata.normalize("NFKD", typed) if unicodedata.category(part) not in _INVISIBLE)
    plain = unicodedata.normalize("NFC", "".join(parts))
    if len(plain) > _LONGEST_EXPANSION:  # One Arabic ligature stands for 18 letters.
        return typed
    return _PUNCTUATION.get(plain) or (_SIMPLIFIER.convert(plain) if category == "Lo" else plain)
