"""The word table's features, on a table of four words."""

import numpy as np
import pytest

from sensitiveword.tagger.pieces import Piece
from sensitiveword.tagger.word_table import CLASSES, FEATURES, WordTable, key_of

WORDS = {"Rose": (200, 5, 50), "rose": (10, 0, 245), "张三": (250, 0, 5), "张三丰": (240, 10, 5)}


@pytest.fixture
def table(tmp_path):
    words = sorted(WORDS, key=key_of)
    keys, scores = np.array([*map(key_of, words)], np.uint32), np.array([*map(WORDS.get, words)], np.uint8)
    np.savez(tmp_path / "words.npz", keys=keys, scores=scores)
    return WordTable(tmp_path / "words.npz")


def name_scores(table, text, start, end):
    """The scores for "name" at a token's first and last character."""
    return table.features(text, [Piece(0, start, end)]).reshape(2, -1, len(CLASSES))[..., 0].tolist()


def test_an_english_word_is_looked_up_as_typed_in_lower_case_and_capitalised(table):
    assert name_scores(table, "a ROSE", 2, 4) == [[0, 10, 200, 0, 0, 0, 0, 0]] * 2


def test_overlapping_chinese_words_mark_their_own_edges(table):
    assert name_scores(table, "找张三丰", 1, 3) == [[0, 0, 0, 250, 0, 240, 0, 0], [0, 0, 0, 0, 250, 0, 240, 0]]


def test_unknown_words_and_empty_text_have_no_scores(table):
    assert not np.any(name_scores(table, "roses 李四 ", 0, 8))
    assert table.features("", []).shape == (0, FEATURES)
