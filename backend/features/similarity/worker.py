"""The comparisons that run in a worker process. They take stored files, and return little for the backend to do."""

from typing import TYPE_CHECKING, NamedTuple

from pydantic import TypeAdapter

from backend.features.similarity.schemas import MAX_PAIRS
from similarity.findings import Pair
from similarity.side_by_side import SideBySide
from similarity.sources import sources_of

if TYPE_CHECKING:
    from similarity.comparison import Comparison


class Inputs(NamedTuple):
    game: str
    submissions: dict[str, dict[str, bytes]]
    """The files of each, by key."""
    starter: dict[str, bytes]
    limit: int
    """The bytes that are read of each submission."""


class Findings(NamedTuple):
    pairs: list[Pair]
    total: int
    partly_read: list[str]


def find_pairs(inputs: Inputs) -> Findings:
    comparison = _comparison(inputs)
    pairs = comparison.pairs()
    return Findings(pairs[:MAX_PAIRS], len(pairs), comparison.partly_read)


def side_by_side_json(inputs: Inputs, a: str, b: str) -> bytes:
    return TypeAdapter(SideBySide).dump_json(_comparison(inputs).side_by_side(a, b))


def _comparison(inputs: Inputs) -> "Comparison":
    from similarity.comparison import Comparison  # Here, so that the backend starts without numpy and the lexers.

    submissions = {key: sources_of(files, inputs.limit) for key, files in inputs.submissions.items()}
    return Comparison(submissions, [inputs.game], [sources_of(inputs.starter)])
