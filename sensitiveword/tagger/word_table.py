"""What is known of whole words, as a second input to the model. Training uses it too.

The model's tokens cut a rare word into pieces, from which it cannot tell a singer from a town or a dish.
"""

import re
import zlib
from collections.abc import Iterator
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from sensitiveword.tagger.pieces import Piece

CLASSES = ("name", "thing", None)
"""A person's name, another proper noun, or an ordinary word."""
LATIN_WORD = re.compile("[A-Za-z]{2,}")
CHINESE_RUN = re.compile("[\u4e00-\u9fff]{2,}")
LONGEST_CHINESE_WORD = 5
# The ways in which a word bears on a character: three spellings of an English one, five places in a Chinese one.
_WAYS = _AS_TYPED, _LOWER, _CAPITALISED, _PAIR_START, _PAIR_END, _START, _MIDDLE, _END = range(8)
FEATURES = 2 * len(_WAYS) * len(CLASSES)

Features = NDArray[np.uint8]


def key_of(word: str) -> int:
    return zlib.crc32(word.encode())


def chinese_candidates(text: str) -> Iterator[tuple[int, int]]:
    """Yield every range that could be a Chinese word."""
    for run in CHINESE_RUN.finditer(text):
        for start in range(*run.span()):
            yield from ((start, end) for end in range(start + 2, min(start + LONGEST_CHINESE_WORD, run.end()) + 1))


class WordTable:
    """Each known word's probability of each class, from 0 to 255, stored by the word's checksum."""

    def __init__(self, path: Path) -> None:
        with np.load(path) as table:
            self._keys, self._scores = table["keys"], table["scores"]

    def features(self, text: str, pieces: list[Piece]) -> Features:
        """Return a row for each token: the scores of the words at its first and its last character."""
        # One more than the text, since a token for a trailing blank starts at its end.
        characters = np.zeros((len(text) + 1, len(_WAYS), len(CLASSES)), np.uint8)
        for word in LATIN_WORD.finditer(text):
            spellings = [word[0], word[0].lower(), word[0].capitalize()]
            characters[word.start() : word.end(), [_AS_TYPED, _LOWER, _CAPITALISED]] = self._look_up(spellings)
        ranges = list(chinese_candidates(text))
        scores = self._look_up([text[start:end] for start, end in ranges])
        for index in np.flatnonzero(scores.any(axis=1)):
            start, end = ranges[index]
            ways = [_PAIR_START, _PAIR_END] if end - start == 2 else [_START, *[_MIDDLE] * (end - start - 2), _END]
            for offset, way in enumerate(ways, start):
                np.maximum(characters[offset, way], scores[index], out=characters[offset, way])
        edges = np.array([(start, max(start, end - 1)) for _, start, end in pieces], np.intp)
        return characters[edges].reshape(len(pieces), FEATURES)

    def _look_up(self, words: list[str]) -> Features:
        """Return each word's scores, which are zero if it is unknown."""
        keys = np.array([key_of(word) for word in words], np.uint32)
        rows = self._keys.searchsorted(keys) % len(self._keys)
        scores: Features = self._scores[rows] * (self._keys[rows] == keys)[:, None]
        return scores
