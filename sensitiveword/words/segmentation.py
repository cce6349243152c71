"""Finds where Chinese words begin and end, with the jieba dictionary."""

from collections.abc import Iterable, Iterator

import rjieba

_CONTEXT = 12
# On the dictionary's scale, where 借口 has about 1,000: enough to beat rare words, but not common ones.
_LISTED_FREQUENCY = 100


def is_word(text: str) -> bool:
    return rjieba.has_word(text)


def add_words(words: Iterable[str]) -> None:
    """Add the slang that the dictionary lacks, so that 真傻逼 is not read as 真傻 and 逼.

    Only words of two characters are added: a longer one would beat every other reading, as in 生日你妈.
    """
    for word in words:
        if len(word) == 2 and not word.isascii() and not is_word(word):
            rjieba.add_word(word, _LISTED_FREQUENCY, None)


def straddles_words(text: str, start: int, end: int) -> bool:
    """Return whether the range takes only a part of a neighbouring Chinese word, as 口交 does in 借口交作业."""
    return any(first < start < last < end or start < first < end < last for first, last in _words(text, start, end))


def ends_inside_word(text: str, start: int, end: int) -> bool:
    """Return whether a Chinese word goes on past the range, as 猪八戒 does past 猪."""
    return any(first < end < last for first, last in _words(text, start, end))


def _words(text: str, start: int, end: int) -> Iterator[tuple[int, int]]:
    """Yield the ranges of the Chinese words in and around a range."""
    if text[start:end].isascii():
        return
    offset = max(0, start - _CONTEXT)
    for word, first, last in rjieba.tokenize(text[offset : end + _CONTEXT], hmm=False):
        if not word.isascii():
            yield first + offset, last + offset
