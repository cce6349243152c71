"""The source files of a submission, as lines of text."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import PurePosixPath

from botproject.layout import ENTRY_POINTS, language_of

MAX_SOURCE_BYTES = 250_000
"""The most that is read of one submission."""
MAX_TOTAL_BYTES = 32_000_000
"""The most that is read of all submissions together."""

_HEADERS = (".h", ".hh", ".hpp", ".hxx", ".inl", ".ipp")


@dataclass(frozen=True)
class SourceFile:
    path: str
    language: str
    lines: list[str]


@dataclass(frozen=True)
class Sources:
    files: list[SourceFile]
    whole: bool = True
    """False if the size limit cut something off."""


def source_language(path: str) -> str | None:
    """Return the language of a source file or a C++ header, and None for any other file."""
    return "cpp" if PurePosixPath(path).suffix.lower() in _HEADERS else language_of(path)


def bytes_for_each(submissions: int) -> int:
    """Return how much is read of each submission when there are this many."""
    return min(MAX_SOURCE_BYTES, MAX_TOTAL_BYTES // max(submissions, 1))


def reading_plan(sizes: Mapping[str, int], limit: int) -> dict[str, int]:
    """Return how many bytes to read of each source file. The largest are cut first, as they are mostly tables."""
    paths = sorted(filter(source_language, sizes), key=lambda path: (sizes[path], path))
    plan = {}
    for done, path in enumerate(paths):
        plan[path] = min(sizes[path], limit // (len(paths) - done))
        limit -= plan[path]
    return plan


def sources_of(files: Mapping[str, bytes], limit: int = MAX_SOURCE_BYTES) -> Sources:
    """Return the source files among these, the entry point first, cut to `limit` bytes in all."""
    plan = reading_plan({path: len(content) for path, content in files.items()}, limit)
    found = []
    for path in sorted(plan, key=lambda path: (path not in ENTRY_POINTS.values(), path)):
        text = files[path][: plan[path]].decode("utf-8-sig", "replace")
        found.append(SourceFile(path, source_language(path) or "", re.split(r"\r\n?|\n", text.rstrip())))
    return Sources(found, whole=all(size == len(files[path]) for path, size in plan.items()))
