"""Compares submissions with each other and with the house bots."""

from collections.abc import Iterable, Mapping

import numpy as np

from similarity import shipped
from similarity.findings import MIN_SCORE, Pair, Passage
from similarity.fingerprints import fingerprints_of
from similarity.passages import passages_of
from similarity.scoring import scores_of
from similarity.side_by_side import SideBySide, side_by_side
from similarity.sources import Sources


class Comparison:
    """The submissions by name, and the house bots of some games, with the starters and our templates left out."""

    def __init__(
        self, submissions: Mapping[str, Sources], games: Iterable[str], starters: Iterable[Sources] = ()
    ) -> None:
        self._submitted = len(submissions)
        self._sources = {**submissions, **shipped.house_bots(games)}
        self._prints = {name: fingerprints_of(sources) for name, sources in self._sources.items()}
        self.partly_read = [name for name in submissions if not self._prints[name].whole]
        """The submissions of which a limit of size or time cut something off."""
        languages = {file.language for sources in self._sources.values() for file in sources.files}
        left_out = [fingerprints_of(each).hashes for each in (*starters, *shipped.templates(languages))]
        self._starter = np.unique(np.concatenate([np.zeros(1, np.uint64), *left_out]))

    def pairs(self, min_score: float = MIN_SCORE) -> list[Pair]:
        """Return the pairs with at least this score, most alike first."""
        if not self._submitted:
            return []
        names = list(self._prints)
        scores = scores_of(list(self._prints.values()), self._starter)[: self._submitted].astype(float).round(3)
        pairs = [Pair(names[a], names[b], float(scores[a, b])) for a, b in np.argwhere(np.triu(scores >= min_score, 1))]
        return sorted(pairs, key=lambda pair: -pair.score)

    def passages(self, a: str, b: str) -> list[Passage]:
        return passages_of((self._sources[a], self._sources[b]), (self._prints[a], self._prints[b]), self._starter)

    def side_by_side(self, a: str, b: str) -> SideBySide:
        return side_by_side(self._sources[a], self._sources[b], self.passages(a, b))
