"""Finds many words at once, in time linear in the text, with Aho-Corasick automata."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cache
from typing import NamedTuple

from ahocorasick_rs import AhoCorasick

from sensitiveword.words.segmentation import is_word

_LEET = str.maketrans("013457@$!", "oieastasi")
# A filler is a sign put between letters to evade a filter. Punctuation that ends a phrase is not one.
_FILLER = r"(?:[^\w\s,;:?'\"。、()]|_)"
_WIDE_FILLER = rf"(?:{_FILLER}| )"
_WILDCARD = "*"


def _is_alphabetic(character: str) -> bool:
    """Return whether the character is a letter of a script that puts spaces between words."""
    return character.isalpha() and character < "\u2e80"


def _is_inside_word(text: str, edge: int) -> bool:
    """Return whether a word or a number runs across the offset `edge`."""
    if not 0 < edge < len(text):
        return False
    pair = text[edge - 1 : edge + 1]
    return pair.isdecimal() or all(map(_is_alphabetic, pair))


class LiteralMatcher:
    """Finds words as they are written, but not as parts of longer words."""

    def __init__(self, words: Iterable[str]) -> None:
        self._automaton = AhoCorasick([word for word in words if word])

    def find(self, text: str) -> Iterator[tuple[int, int]]:
        for _, start, end in self._automaton.find_matches_as_indexes(text, overlapping=True):
            if not _is_inside_word(text, start) and not _is_inside_word(text, end):
                yield start, end


class Skeleton(NamedTuple):
    """Text without fillers or repeats, and with letters for the digits and signs that stand in for them."""

    letters: str
    starts: list[int]
    ends: list[int]


def skeleton_of(text: str) -> Skeleton:
    letters: list[str] = []
    starts: list[int] = []
    ends: list[int] = []
    for offset, letter in enumerate(text.translate(_LEET)):
        if not letter.isalnum() or (text[offset] == "!" and not _is_alphabetic(text[offset + 1 : offset + 2])):
            continue
        if letters and letters[-1] == letter:
            ends[-1] = offset + 1
        else:
            letters.append(letter)
            starts.append(offset)
            ends.append(offset + 1)
    return Skeleton("".join(letters), starts, ends)


class ObfuscationMatcher:
    """Finds words even as b.a.d, b a d, baaad or b4d. A * at either end lets an entry be part of a longer word."""

    def __init__(self, entries: Iterable[str]) -> None:
        by_skeleton = defaultdict(list)
        for entry in entries:
            # Without its signs, an entry such as c++ would be another word.
            if any(map(str.isalpha, entry)) and re.fullmatch(r"\*?[\w '·-]+\*?", entry):
                by_skeleton[skeleton_of(entry).letters].append(entry)
        self._entries = list(by_skeleton.values())
        self._automaton = AhoCorasick(list(by_skeleton))

    def find(self, text: str, skeleton: Skeleton) -> Iterator[tuple[int, int]]:
        # A skeleton match is only a candidate: "as" and "pen is" have the skeletons of worse words.
        for index, first, last in self._automaton.find_matches_as_indexes(skeleton.letters, overlapping=True):
            for entry in self._entries[index]:
                for found in _entry_pattern(entry).finditer(text, skeleton.starts[first], skeleton.ends[last - 1] + 1):
                    if not _is_serial_number(text, *found.span()):
                        yield found.span()


def _is_serial_number(text: str, start: int, end: int) -> bool:
    """Return whether the match is part of a random string, which can spell anything if digits count as letters."""
    digits = sum(map(str.isdigit, text[start:end]))
    neighbours = text[max(0, start - 1) : start] + text[end : end + 1]
    return 2 * digits >= end - start or (digits > 0 and any(map(str.isdigit, neighbours)))


@cache
def _entry_pattern(entry: str) -> re.Pattern[str]:
    bare = entry.strip(_WILDCARD)
    words = re.findall(r"[^\W_\u2e80-\U0010ffff]+|[^\W_]", bare)
    before = "(?<![a-z])" if _is_alphabetic(entry[0]) else ""
    after = "(?![a-z])" if _is_alphabetic(entry[-1]) else ""
    return re.compile(before + f"(?:{_WIDE_FILLER}|'){{0,3}}".join(map(_word_pattern, words)) + after)


def _word_pattern(word: str) -> str:
    forms = [
        f"[{letter}{''.join(chr(sign) for sign, meant in _LEET.items() if chr(meant) == letter)}]" for letter in word
    ]
    # Only the last of a doubled letter may stretch, so that there is one way to match and nothing to backtrack over.
    if len(word) == 1 and not word.isascii() and is_word(word * 2):
        return forms[0]  # Doubled, it is another word, as 妈妈 is.
    stretched = [form + "{1,20}" * (form != following) for form, following in zip(forms, [*forms[1:], ""], strict=True)]
    return f"(?:{f'{_FILLER}{{0,2}}'.join(stretched)}|{f'{_WIDE_FILLER}{{1,3}}'.join(forms)})"
