"""Corrects the findings in text that is not prose: tables, lists, logs and code."""

import re
from bisect import bisect_left
from collections.abc import Iterable, Iterator
from itertools import groupby

from sensitiveword.accounts import find_account_names
from sensitiveword.folding import Folded
from sensitiveword.masking import Finding
from sensitiveword.models import Kind
from sensitiveword.rosters import with_listed_names
from sensitiveword.rules import find_private
from sensitiveword.source_code import code_ranges
from sensitiveword.tables.findings import read_tables

_GUESSED: set[Kind] = {"name", "address"}
_ALWAYS_MASKED: set[Kind] = {"abuse", "sexual", "threat", "listed"}
_CIRCLED_NUMBER = re.compile("[①-⒛❶-➓]")


def apply_layout(text: str, folded: Folded, found: list[Finding]) -> list[Finding]:
    """Return the findings, in folded offsets, with those that the layout adds and without those that it rules out."""

    def folded_span(start: int, end: int) -> tuple[int, int]:
        return bisect_left(folded.origins, start), bisect_left(folded.origins, end)

    # Tables are read as typed, because folding turns tabs into spaces and all commas into one.
    private, structure = read_tables(text)
    cells = [Finding(*folded_span(start, end), kind) for start, end, kind in private]
    kept = _offsets(folded_span(*span) for span in structure)

    cased = folded.cased
    if _CIRCLED_NUMBER.search(text):
        # Folding turns ② into a digit, which would join the number before it in a list.
        cased = _without_circled_numbers(folded.cased, text, folded.origins)
        found = [*found, *find_private(_without_circled_numbers(folded.text, text, folded.origins))]
    guesses = with_listed_names(cased, found)
    # Folding also turns the backticks around a block of code into the quotes of a docstring.
    source = "".join("`" if text[at] == "`" else plain for plain, at in zip(folded.cased, folded.origins, strict=True))
    settled = kept | _offsets(code_ranges(source)) | _offsets(cell[:2] for cell in cells)
    return [
        *(cell for cell in cells if cell.start < cell.end),
        *(finding for finding in found if finding.kind in _ALWAYS_MASKED),
        *(part for finding in found if finding.kind not in _GUESSED | _ALWAYS_MASKED for part in _parts(finding, kept)),
        *(
            part
            for guess in guesses
            for part in _parts(guess, settled)
            if part == guess or _stands_alone(folded.text[part.start : part.end], part.kind)
        ),
        *find_account_names(folded.cased),
    ]


def _without_circled_numbers(plain: str, typed: str, origins: Iterable[int]) -> str:
    return "".join(" " if _CIRCLED_NUMBER.match(typed, at) else each for each, at in zip(plain, origins, strict=True))


def _offsets(ranges: Iterable[tuple[int, int]]) -> set[int]:
    return {offset for start, end in ranges for offset in range(start, end)}


def _parts(finding: Finding, removed: set[int]) -> Iterator[Finding]:
    for is_removed, group in groupby(range(finding.start, finding.end), removed.__contains__):
        if not is_removed:
            offsets = list(group)
            yield Finding(offsets[0], offsets[-1] + 1, finding.kind)


def _stands_alone(part: str, kind: Kind) -> bool:
    """Return whether what is left of a name or an address is long enough to be one."""
    return sum(map(str.isalpha, part)) >= (2 if kind == "name" else 6 if part.isascii() else 4)
