"""What a comparison finds. The backend imports this without the lexers and numpy, which only its worker loads."""

from dataclasses import dataclass

MIN_SCORE = 0.3
"""Pairs below this are not listed, unless asked for."""


@dataclass(frozen=True)
class Pair:
    a: str
    b: str
    """A house bot is always this one."""
    score: float


@dataclass(frozen=True)
class LineRange:
    path: str
    first: int
    last: int


@dataclass(frozen=True)
class Passage:
    a: LineRange
    b: LineRange
