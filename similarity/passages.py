"""Finds the passages that two submissions share, as ranges of lines."""

from collections import defaultdict

import numpy as np
from numpy.typing import NDArray

from similarity.findings import LineRange, Passage
from similarity.fingerprints import RUN, Fingerprints
from similarity.scoring import in_starter
from similarity.sources import Sources

MAX_PASSAGES = 200
_PLACES = 8
"""How many places of a repeated run are tried."""
_GAP = 6
"""Matches with no more tokens than this between them, on both sides, are one passage."""


def passages_of(
    sources: tuple[Sources, Sources], prints: tuple[Fingerprints, Fingerprints], starter: NDArray[np.uint64]
) -> list[Passage]:
    """Return the longest shared passages, in the first submission's order."""
    a, b = prints
    joined: list[tuple[range, range]] = []
    for here, there in _tiles(a, b, starter):
        if joined and _follows(a, joined[-1][0], here) and _follows(b, joined[-1][1], there):
            before_here, before_there = joined.pop()
            here, there = range(before_here.start, here.stop), range(before_there.start, there.stop)
        joined.append((here, there))
    longest = sorted(joined, key=lambda pair: -len(pair[0]))[:MAX_PASSAGES]
    return [
        Passage(_lines(sources[0], a, here), _lines(sources[1], b, there))
        for here, there in sorted(longest, key=lambda pair: pair[0].start)
    ]


def _tiles(a: Fingerprints, b: Fingerprints, starter: NDArray[np.uint64]) -> list[tuple[range, range]]:
    """Return matching ranges of tokens that do not overlap. The longest matches are placed first."""
    places: defaultdict[int, list[int]] = defaultdict(list)
    for there, run in enumerate(b.hashes.tolist()):
        if run and len(places[run]) < _PLACES:
            places[run].append(there)
    chains: dict[tuple[int, int], int] = {}
    for here, run in enumerate(a.hashes.tolist()):
        for there in places.get(run, ()):
            chains[here, there] = chains.pop((here - 1, there - 1), 0) + 1
    taken_a, taken_b, tiles = in_starter(a, starter), in_starter(b, starter), []
    for (here, there), runs in sorted(chains.items(), key=lambda chain: -chain[1]):
        here, there, length = here - runs + 1, there - runs + 1, runs + RUN - 1
        # The next function often begins alike by chance.
        if runs > 1 and (tail := a.in_header[here + runs - 1 : here + length]).any():
            length = runs - 1 + int(tail.argmax())
        free = ~(taken_a[here : here + length] | taken_b[there : there + length])
        if np.count_nonzero(free) < RUN // 2:
            continue
        for start, stop in np.flatnonzero(np.diff(free, prepend=False, append=False)).reshape(-1, 2).tolist():
            if stop - start >= RUN // 2:
                taken_a[here + start : here + stop] = taken_b[there + start : there + stop] = True
                tiles.append((range(here + start, here + stop), range(there + start, there + stop)))
    return sorted(tiles, key=lambda tile: tile[0].start)


def _follows(prints: Fingerprints, before: range, after: range) -> bool:
    return 0 <= after.start - before.stop <= _GAP and bool(prints.files[before.start] == prints.files[after.start])


def _lines(sources: Sources, prints: Fingerprints, tokens: range) -> LineRange:
    path = sources.files[prints.files[tokens.start]].path
    return LineRange(path, int(prints.lines[tokens.start]), int(prints.lines[tokens[-1]]))
