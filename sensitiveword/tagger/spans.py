"""Turns the model's probabilities for each token into names and addresses."""

import re
from collections.abc import Iterator
from concurrent.futures import CancelledError, ThreadPoolExecutor
from functools import cached_property
from itertools import groupby
from pathlib import Path
from threading import Event
from typing import NamedTuple

from sentencepiece import SentencePieceProcessor

from sensitiveword.masking import Finding
from sensitiveword.models import Kind
from sensitiveword.tagger.network import Network, Probabilities
from sensitiveword.tagger.pieces import tokenize
from sensitiveword.tagger.postprocessing import postprocess
from sensitiveword.tagger.word_table import Features, WordTable

_FOLDER = Path(__file__).parent
_THRESHOLD = 0.3
# What is masked whole or not at all: a word in an alphabet, a number, or any other single character.
_UNIT = re.compile(r"[^\W_\u2e80-\U0010ffff]+|\S")


class _Unit(NamedTuple):
    """A range that is masked whole or not at all, with its probabilities of being a name and an address."""

    start: int
    end: int
    name: float
    address: float


class Tagger:
    """Finds names and street addresses. It loads its model on first use."""

    def __init__(self, folder: Path = _FOLDER) -> None:
        self._folder = folder
        # Texts queue here a window at a time, so a short one never waits for the whole of a long one.
        self._thread = ThreadPoolExecutor(1, "tagger")

    @cached_property
    def _vocabulary(self) -> SentencePieceProcessor:
        return SentencePieceProcessor(model_proto=(self._folder / "vocabulary.model").read_bytes())

    @cached_property
    def _words(self) -> WordTable:
        return WordTable(self._folder / "words.npz")

    @cached_property
    def _network(self) -> Network:
        return Network(self._folder / "tagger.onnx")

    def find(self, text: str, abandoned: Event | None = None) -> list[Finding]:
        """Find the names and addresses in `text`, which is folded but keeps its case."""
        return postprocess(text, list(self._runs(text, abandoned)))

    def _runs(self, text: str, abandoned: Event | None) -> Iterator[tuple[Finding, float]]:
        for marked, group in groupby(self._units(text, abandoned), lambda unit: unit.name + unit.address > _THRESHOLD):
            if marked:
                for is_name, alike in groupby(group, lambda unit: unit.name > unit.address):
                    units = list(alike)
                    kind: Kind = "name" if is_name else "address"
                    confidence = sum(unit.name + unit.address for unit in units) / len(units)
                    yield Finding(units[0].start, units[-1].end, kind), confidence

    def _predict(self, tokens: list[int], features: Features, start: int) -> Probabilities:
        """Run the model on one window. Only the tagger's thread calls this, so the model is loaded once."""
        return self._network.predict(tokens, features, start)

    def _units(self, text: str, abandoned: Event | None) -> Iterator[_Unit]:
        pieces = tokenize(self._vocabulary, text)
        tokens = [piece.token for piece in pieces]
        features = self._words.features(text, pieces)
        probabilities: list[list[list[float]]] = []
        while len(probabilities) < len(tokens):
            if abandoned and abandoned.is_set():
                raise CancelledError
            probabilities += self._thread.submit(self._predict, tokens, features, len(probabilities)).result().tolist()
        names, addresses = [0.0] * len(text), [0.0] * len(text)
        for (_, start, end), (first, last) in zip(pieces, probabilities, strict=True):
            for offset in range(start, end):
                _, names[offset], addresses[offset] = first if 2 * offset < start + end else last
        for unit in _UNIT.finditer(text):
            start, end = unit.span()
            yield _Unit(start, end, sum(names[start:end]) / (end - start), sum(addresses[start:end]) / (end - start))
