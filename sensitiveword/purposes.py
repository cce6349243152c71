"""What chat lines and titles keep, although text for publication would have it masked."""

import re
from collections.abc import Iterable

from sensitiveword.masking import Finding, outside
from sensitiveword.models import Kind

_KEPT: set[Kind] = {"name", "age", "personal"}
_NUMBERS: set[Kind] = {"phone", "id", "card", "plate", "address"}
_SQUARE = r"(?:[a-s][12]?\d){1,2}|[(\[]?[12]?\d, ?[12]?\d[)\]]?"
_MOVE = rf"(?:{_SQUARE}|[0-3])"  # A snake's directions are 0 to 3.
_MOVES = re.compile(rf"(?<![a-z\d]){_MOVE}(?:[-,;>→、 ]{{1,4}}{_MOVE}){{1,400}}(?![a-z\d])")
_SITE_LINK = re.compile(
    r"(?:https?://)?(?P<host>(?<![\w.-])[a-z\d.-]{1,253}|\[[a-f\d:]{2,39}\])(?::\d{1,5})?(?:/[\w-]{1,30}){0,2}?"
    r"/(?:rooms/(?P<code>[a-z\d]{6})|(?:replay|watch|league|tournaments)/\d{1,9})(?![a-z\d])",
    re.ASCII,
)
_STREET_WORD = re.compile(
    r"\b(?:street|st|road|rd|avenue|ave|drive|boulevard|blvd|apartment|apt|suite|box)\b|"
    r"(?:[路街巷道村镇区县市苑园厦寓]|胡同|宿舍).|..[路街巷村区苑厦寓]|[\d一二三四五六七八九十](?:号楼|[栋幢室]|单元)"
)
# With a house number, one of these is enough.
_SIGN_OF_ADDRESS = re.compile(
    r",|\b(?:lane|ln|way|court|ct|place|close|terrace|square|dr|flat|unit|rue|calle|via)\b|strasse"
)
_INTRODUCTION = re.compile(r"\b(?:live[sd]?|living|address|house|home|come to|i'?m at)\b|住|地址|我家|寄")
_CONTEXT = 40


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
    """Return whether nothing bears out an address. The tagger takes game talk such as "576 gold" for one."""
    start, end, kind = finding
    value = text[start:end]
    if kind != "address" or _STREET_WORD.search(value) or _INTRODUCTION.search(text, max(0, start - _CONTEXT), start):
        return False
    return not (re.search(r"(?<![a-z])\d", value) and re.search("[a-z]{3}", value) and _SIGN_OF_ADDRESS.search(value))
