"""How chat lines and titles differ from text for publication in what they keep."""

import re
from collections.abc import Callable, Iterable

from sensitiveword.masking import Finding, outside
from sensitiveword.models import Kind
from sensitiveword.rules.numbers import BARE_PHONE
from sensitiveword.rules.rule import HAN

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
    r",|\b(?:lane|ln|way|court|ct|place|pl|close|terrace|square|sq|dr|crescent|circle|grove|gardens?|mews|row|hill|park|"
    r"(?:park|high|broad|express)way|pkwy|hwy|trail|alley|strip|plaza|walk|quay|heights|view|floor|building|"
    r"flat|unit|rue|calle|avenida|rua|via|jalan)\b|(?:stra(?:ss|ß)e|straat|gracht|gasse|platz|weg|laan|gatan)\b|"
    r"\b[a-z]{2} \d{5}\b|\b[a-z]{1,2}\d[a-z\d]? \d[a-z]{2}\b"
)
_CHINESE_HOUSE_NUMBER = re.compile(rf"{HAN}{{2}}[a-z]?\d{{1,5}}(?:号(?![位线选房])|[期座弄楼层]|-\d{{1,2}}-\d{{3}})")
_INTRODUCTION = re.compile(r"\b(?:live[sd]?|living|address|house|home|come to|i'?m at)\b|住|地址|我家|寄")
_CONTEXT = 40
_SPELLED_BY_CHANCE = 3


def among_players(text: str, findings: Iterable[Finding]) -> list[Finding]:
    """Return the findings in the folded text that are masked even in a chat line or a title."""
    findings = [finding for finding in findings if finding.kind not in _KEPT and not _is_false_address(text, finding)]
    findings += BARE_PHONE.find(text)
    links = list(_SITE_LINK.finditer(text))
    codes = [link.span("code") for link in links if any(map(str.isdigit, link["code"] or ""))]
    harmless: list[tuple[Callable[[Finding], bool], Iterable[tuple[int, int]]]] = [
        (lambda found: found.kind in _NUMBERS, [*codes, *(moves.span() for moves in _MOVES.finditer(text))]),
        (lambda found: found.kind == "ip", (link.span("host") for link in links)),
        (
            lambda found: found.kind == "address" and not _STREET_WORD.search(text, found.start, found.end),
            (link.span() for link in links),
        ),
        # A room's code is random, so it can spell a short word.
        (lambda found: found.kind in ("abuse", "sexual") and found.end - found.start <= _SPELLED_BY_CHANCE, codes),
        (lambda found: found.kind == "messenger", codes),
    ]
    for applies, ranges in harmless:
        masked = set(outside(findings, ranges))
        findings = [finding for finding in findings if finding in masked or not applies(finding)]
    return findings


def _is_false_address(text: str, finding: Finding) -> bool:
    """Return whether nothing bears out an address. The tagger takes game talk such as "576 gold" for one."""
    start, end, kind = finding
    value = text[start:end]
    if kind != "address" or _STREET_WORD.search(value) or _INTRODUCTION.search(text, max(0, start - _CONTEXT), start):
        return False
    if _CHINESE_HOUSE_NUMBER.search(text, start, end + 1):
        return False
    return not (re.search(r"(?<![a-z])\d", value) and re.search("[a-z]{3}", value) and _SIGN_OF_ADDRESS.search(value))
