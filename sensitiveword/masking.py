"""Turns findings, which may overlap, into masked text."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from sensitiveword.models import Kind, Redacted, Span

_WITHIN_A_LINE = re.compile("[^\n\r\v\f\x85\u2028\u2029]+")


class Finding(NamedTuple):
    """A range of text to mask, and why."""

    start: int
    end: int
    kind: Kind


def outside(findings: Iterable[Finding], ranges: Iterable[tuple[int, int]]) -> list[Finding]:
    """Return the findings that do not lie wholly within the ranges."""
    covered = {offset for start, end in ranges for offset in range(start, end)}
    return [finding for finding in findings if not covered.issuperset(range(finding.start, finding.end))]


def mask(text: str, findings: Iterable[Finding]) -> Redacted:
    """Mask the findings in the text.

    Findings that overlap become one span, of the kind that starts first, is longest, or else was given first.
    """
    merged: list[Finding] = []
    for finding in sorted(findings, key=lambda finding: (finding.start, -finding.end)):
        if merged and finding.start < merged[-1].end:
            merged[-1] = merged[-1]._replace(end=max(finding.end, merged[-1].end))
        else:
            merged.append(finding)
    spans = [
        Span(start=line.start(), end=line.end(), kind=kind)
        for start, end, kind in merged
        for line in _WITHIN_A_LINE.finditer(text, start, end)
    ]
    characters = list(text)
    for span in spans:
        characters[span.start : span.end] = "*" * (span.end - span.start)
    return Redacted(text="".join(characters), spans=spans, chat="unused")
