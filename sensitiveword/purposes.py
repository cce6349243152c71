"""What chat lines and titles keep, although text for publication would have it masked."""

import re
from collections.abc import Iterable

from sensitiveword.masking import Finding, outside
from sensitiveword.models import Kind

_KEPT: set[Kind] = {"name", "age", "personal"}
_NUMBERS: set[Kind] = {"phone", "id", "card", "plate", "address"}
_SQUARE = r"(?:[a-s][12]?\d){1,2}|[(\[]?[12]?\d, ?[12]?\d[)\]]?"
_MOVES = re.compile(rf"(?<![a-z\d])(?:{_SQUARE})(?:[-,;>→、 ]{{1,4}}(?:{_SQUARE})){{1,400}}(?![a-z\d])")
_SITE_LINK = re.compile(
    r"(?:https?://)?(?P<host>(?<![\w.-])[a-z\d.-]{1,253}|\[[a-f\d:]{2,39}\])(?::\d{1,5})?(?:/[\w-]{1,30}){0,2}?"
    r"/(?:rooms/(?P<code>[a-z\d]{6})|(?:replay|watch|league|tournaments)/\d{1,9})(?![a-z\d])",
    re.ASCII,
)
_STREET_WORD = re.compile(
    r"\b(?:street|st|road|rd|avenue|ave|drive|boulevard|blvd|apartment|apt|suite)\b|"
    r"(?:[路街巷道村镇区县市苑园厦寓]|胡同|宿舍).|..[路街巷村区苑厦寓]|[\d一二三四五六七八九十](?:号楼|[栋幢室]|单元)"
)
_WORD = re.compile(r"[^\W\d_]{3,}")


def among_players(text: str, findings: Iterable[Finding]) -> list[Finding]:
    """Return the findings in the folded text that are masked even in a chat line or a title."""
    findings = [finding for finding in findings if finding.kind not in _KEPT and not _is_false_address(text, finding)]
    links = list(_SITE_LINK.finditer(text))
    harmless: list[tuple[set[Kind], Iterable[tuple[int, int]]]] = [
        (_NUMBERS, (moves.span() for moves in _MOVES.finditer(text))),
        ({"ip"}, (link.span("host") for link in links)),
        ({"address"}, (link.span() for link in links)),
        # A room's code is random, so the letters between its digits can spell anything.
        ({"abuse", "sexual", "messenger", *_NUMBERS}, (link.span("code") for link in links if _has_digit(link))),
    ]
    for kinds, ranges in harmless:
        masked = set(outside(findings, ranges))
        findings = [finding for finding in findings if finding.kind not in kinds or finding in masked]
    return findings


def _has_digit(link: re.Match[str]) -> bool:
    return any(map(str.isdigit, link["code"] or ""))


def _is_false_address(text: str, finding: Finding) -> bool:
    """Return whether an address has no street and no house number. The tagger takes some game talk for addresses."""
    value = text[finding.start : finding.end]
    has_number = bool(re.search(r"(?<![a-z])\d", value)) and bool(_WORD.search(value))
    return finding.kind == "address" and not has_number and not _STREET_WORD.search(value)
