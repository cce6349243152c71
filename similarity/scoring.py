"""Scores every pair of submissions by the share of the smaller one's own code that is also in the other."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from similarity.fingerprints import Fingerprints, spread

_FULL_WEIGHT = 240
_ENOUGH_TOKENS = 90
"""Fewer matching tokens than this lower the score, since tiny bots are alike by chance."""
_SAME_SOURCE = 0.6
"""Submissions with this score count as one when judging how common a run is."""
_FEW_SOURCES = 3
"""A run that more separate sources hold is partly an idiom, and weighs less."""


def in_starter(prints: Fingerprints, starter: NDArray[np.uint64]) -> NDArray[np.bool_]:
    """Return for each token whether it is in a run that the starter has too."""
    return spread((np.isin(prints.hashes, starter) & (prints.hashes != 0)).astype(np.uint8)) > 0


def scores_of(submissions: Sequence[Fingerprints], starter: NDArray[np.uint64]) -> NDArray[np.float32]:
    """Return the symmetric matrix of scores, with 0 on its diagonal."""
    index = _Index(submissions, starter)
    # Without the first pass, a source that many students share would pass for an idiom.
    first = index.scores(index.weights(np.zeros(len(submissions), np.intp)))
    return index.scores(index.weights(_connected(first >= _SAME_SOURCE)))


class _Index:
    """Which submissions hold each distinct run."""

    def __init__(self, submissions: Sequence[Fingerprints], starter: NDArray[np.uint64]) -> None:
        count, sizes = len(submissions), [len(each.hashes) for each in submissions]
        distinct, runs = np.unique(np.concatenate([each.hashes for each in submissions]), return_inverse=True)
        holders = np.repeat(np.arange(count), sizes)
        self._runs = np.split(runs, np.cumsum(sizes)[:-1])
        self._held_runs, self._holders = np.divmod(np.unique(runs * count + holders), count)
        self._ignored = np.isin(distinct, starter) | (distinct == 0)
        self._own = [~in_starter(each, starter) for each in submissions]
        # If hardly any of its own code seems to be called, it is called in a way that we don't see.
        self._used = [
            ~each.unused | (np.count_nonzero(own & ~each.unused) < _ENOUGH_TOKENS)
            for each, own in zip(submissions, self._own, strict=True)
        ]

        # A row of bits for each run that several hold. All other runs share row 0, which is empty.
        shared = np.bincount(self._held_runs) > 1
        self._rows = np.cumsum(shared) * shared
        self._held_by, self._used_by = np.zeros((2, int(shared.sum()) + 1, count // 8 + 1), np.uint8)
        for bits, chosen in ((self._held_by, shared[runs]), (self._used_by, shared[runs] & np.concatenate(self._used))):
            masks = (128 >> holders[chosen] % 8).astype(np.uint8)
            np.bitwise_or.at(bits, (self._rows[runs[chosen]], holders[chosen] // 8), masks)

    def weights(self, sources: NDArray[np.intp]) -> NDArray[np.float64]:
        """Return each run's weight, given a number for each submission that is the same for those of one source."""
        count = len(sources)
        held = np.unique(self._held_runs * count + sources[self._holders])
        few = max(_FEW_SOURCES, count / 50)
        return np.where(self._ignored, 0, _FULL_WEIGHT * np.minimum(1, few / np.bincount(held // count)))

    def scores(self, weights: NDArray[np.float64]) -> NDArray[np.float32]:
        count = len(self._runs)
        matched, sizes = np.zeros((2, count, count), np.float32)
        for number in range(count):
            matched[number], sizes[number] = self._compare_one(number, weights)
        evidence = np.minimum(matched, matched.T)
        scores = evidence / np.maximum(np.minimum(sizes, sizes.T), 1) * np.minimum(1, evidence / _ENOUGH_TOKENS) ** 2
        np.fill_diagonal(scores, 0)
        return np.asarray(scores.clip(max=1), np.float32)

    def _compare_one(
        self, number: int, weights: NDArray[np.float64]
    ) -> tuple[NDArray[np.float64], NDArray[np.float64]]:
        """Return, against each other submission, this one's weighted tokens that match and those that count."""
        runs, own, used = self._runs[number], self._own[number], self._used[number]
        _, which, repeats = np.unique(runs, return_inverse=True, return_counts=True)
        weight = (weights[runs] / repeats[which]).astype(np.uint8)  # Code that is repeated counts once.
        # A function that is never called counts only where it matches code that the other one does call.
        bits = np.where(used[:, None], self._held_by[self._rows[runs]], self._used_by[self._rows[runs]])
        matching = spread(np.unpackbits(bits, axis=1, count=len(self._runs)) * weight[:, None])
        in_used, in_unused = (matching[own & part].sum(axis=0, dtype=np.uint32) for part in (used, ~used))
        return (in_used + in_unused) / _FULL_WEIGHT, (spread(weight)[own & used].sum() + in_unused) / _FULL_WEIGHT


def _connected(linked: NDArray[np.bool_]) -> NDArray[np.intp]:
    """Return for each node of a graph the number of the first node that it is connected to."""
    labels = np.full(len(linked), -1, np.intp)
    for first in range(len(linked)):
        reached = np.array([first] if labels[first] < 0 else [], np.intp)
        while len(reached):
            labels[reached] = first
            reached = np.flatnonzero(linked[reached].any(axis=0) & (labels < 0))
    return labels
