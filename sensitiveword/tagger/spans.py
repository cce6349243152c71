"""Turns the model's odds for each token into names and addresses."""

import re
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import cached_property
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

from sentencepiece import SentencePieceProcessor

from sensitiveword.masking import Finding
from sensitiveword.models import Kind
from sensitiveword.tagger.network import Network, Odds
from sensitiveword.tagger.pieces import cut
from sensitiveword.tagger.tidying import tidy

_FOLDER = Path(__file__).parent
_THRESHOLD = 0.5
# What is masked whole or not at all: a word in an alphabet, a number, or any other single character.
_UNIT = re.compile(r"[^\W_\u2e80-\U0010ffff]+|\S")


class _Unit(NamedTuple):
    start: int
    end: int
    name: float
    address: float


class Tagger:
    """Loads its model on first use."""

    def __init__(self, folder: Path = _FOLDER) -> None:
        self._folder = folder
        # Texts queue here a window at a time, so a short one never waits for the whole of a long one.
        self._thread = ThreadPoolExecutor(1, "tagger")

    @cached_property
    def _vocabulary(self) -> SentencePieceProcessor:
        return SentencePieceProcessor(model_proto=(self._folder / "vocabulary.model").read_bytes())

    @cached_property
    def _network(self) -> Network:
        return Network(self._folder / "tagger.onnx")

    def find(self, text: str) -> list[Finding]:
        """`text` is folded, with its case."""
        return tidy(text, list(self._runs(text)))

    def _runs(self, text: str) -> Iterator[tuple[Finding, float]]:
        for marked, group in groupby(self._units(text), lambda unit: unit.name + unit.address > _THRESHOLD):
            if marked:
                for is_name, alike in groupby(group, lambda unit: unit.name > unit.address):
                    units = list(alike)
                    kind: Kind = "name" if is_name else "address"
                    certainty = sum(unit.name + unit.address for unit in units) / len(units)
                    yield Finding(units[0].start, units[-1].end, kind), certainty

    def _judge(self, tokens: list[int], start: int) -> Odds:
        """Runs on the tagger's thread alone, so the model is loaded once."""
        return self._network.judge(tokens, start)

    def _units(self, text: str) -> Iterator[_Unit]:
        pieces = cut(self._vocabulary, text)
        tokens = [piece.token for piece in pieces]
        odds: list[list[list[float]]] = []
        while len(odds) < len(tokens):
            odds += self._thread.submit(self._judge, tokens, len(odds)).result().tolist()
        names, addresses = [0.0] * len(text), [0.0] * len(text)
        for (_, start, end), (first, last) in zip(pieces, odds, strict=True):
            for offset in range(start, end):
                _, names[offset], addresses[offset] = first if 2 * offset < start + end else last
        for unit in _UNIT.finditer(text):
            start, end = unit.span()
            yield _Unit(start, end, sum(names[start:end]) / (end - start), sum(addresses[start:end]) / (end - start))
