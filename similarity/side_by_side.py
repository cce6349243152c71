"""Cuts two submissions' files into pieces for showing side by side, each marked with the passages that it is in."""

from dataclasses import dataclass
from itertools import pairwise

from similarity.findings import LineRange, Passage
from similarity.sources import SourceFile, Sources


@dataclass(frozen=True)
class Excerpt:
    first_line: int
    text: str
    passages: list[int]
    """Indexes into the pair's passages. There are several only if they share a line."""


@dataclass(frozen=True)
class MarkedFile:
    path: str
    excerpts: list[Excerpt]
    """Together they are the whole file."""


@dataclass(frozen=True)
class SideBySide:
    passages: list[Passage]
    a: list[MarkedFile]
    b: list[MarkedFile]


def side_by_side(a: Sources, b: Sources, passages: list[Passage]) -> SideBySide:
    return SideBySide(
        passages,
        a=[_marked(file, [passage.a for passage in passages]) for file in a.files],
        b=[_marked(file, [passage.b for passage in passages]) for file in b.files],
    )


def _marked(file: SourceFile, ranges: list[LineRange]) -> MarkedFile:
    here = {index: each for index, each in enumerate(ranges) if each.path == file.path}
    cuts = {1, len(file.lines) + 1, *(line for each in here.values() for line in (each.first, each.last + 1))}
    excerpts = [
        Excerpt(
            first,
            "\n".join(file.lines[first - 1 : stop - 1]),
            [index for index, each in here.items() if each.first <= first <= each.last],
        )
        for first, stop in pairwise(sorted(cuts))
    ]
    return MarkedFile(file.path, excerpts)
