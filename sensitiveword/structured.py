"""Rules for data with a shape of its own. They read folded text, and every repeat is bounded, so time is linear."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from sensitiveword.models import Kind

# \b is no use here: a Chinese character and a digit are both word characters.
_BEFORE, _AFTER = r"(?<!\d)(?<!\d\.)", r"(?!\d|\.\d)"
_GAP = r"(?: {0,2}[-.] {0,2}| {1,2})?"
_LINK = r"[^\d\n,;。!?]{0,12}?"


@dataclass(frozen=True)
class Rule:
    kind: Kind
    pattern: re.Pattern[str]
    accepts: Callable[[str], bool] = bool


def _number(kind: Kind, pattern: str, accepts: Callable[[str], bool] = bool, after: str = "") -> Rule:
    """`after` is wording that must come shortly before a number which would otherwise be only a number."""
    lead = f"(?:{after}){_LINK}" if after else ""
    return Rule(kind, re.compile(f"{lead}{_BEFORE}(?P<value>{pattern}){_AFTER}", re.ASCII), accepts)


def _luhn(value: str) -> bool:
    digits = [int(character) for character in reversed(value) if character.isdigit()]
    return sum(digits[::2] + [sum(divmod(2 * digit, 10)) for digit in digits[1::2]]) % 10 == 0


def _digits(fewest: int, most: int) -> Callable[[str], bool]:
    return lambda value: fewest <= sum(map(str.isdigit, value)) <= most


_BIRTHDAY = r"(?:0[1-9]|1[0-2])(?:0[1-9]|[12]\d|3[01])"
_GROUPS = r"\(?\d(?:[-. ()]{0,2}\d){5,19}"
_MAIL = r"[a-z0-9._%+'-]"

RULES = [
    Rule(
        "email",
        re.compile(rf"(?P<value>[a-z0-9_]{_MAIL}{{0,63}}@(?:[a-z0-9-]{{1,63}}[.。]){{1,6}}[a-z]{{2,24}})"),
    ),
    _number("id", rf"[1-8]\d{{5}}[ -]?(?:19|20)\d\d[ -]?{_BIRTHDAY}[ -]?\d{{3}}[\dx]"),
    _number("id", r"(?!000|666)\d{3}-\d\d-\d{4}"),
    _number(
        "id", rf"[a-z]{{0,2}}{_GROUPS}x?", after=r"身份证|身份證|证件号|\bssn\b|social security|\bid (?:number|card|no)"
    ),
    _number("card", r"[2-6]\d{14,18}|[2-6]\d{3}(?:[ -]\d{4}){3}(?:[ -]\d{1,3})?|3\d{3}[ -]\d{6}[ -]\d{4,5}", _luhn),
    _number("card", r"[2-6]\d{3}(?:[ -]\d{4}){3}", _luhn),
    _number("card", r"62\d{14,17}|62\d\d(?:[ -]\d{4}){3}(?:[ -]\d{1,3})?"),
    _number("card", _GROUPS, _digits(12, 19), after=r"卡号|卡號|银行卡|銀行卡|信用卡|\bcard\b|\bvisa\b|mastercard"),
    _number("phone", rf"(?:\(?(?:\+|00)?86\)?{_GAP})?1[3-9]\d{_GAP}\d{{4}}{_GAP}\d{{4}}"),
    _number("phone", r"(?:\(0\d{2,3}\) ?|0\d{2,3}[ -])\d{3,4}[ -]?\d{4}|0(?:10|2\d)\d{8}|07\d{3} ?\d{6}"),
    _number("phone", r"(?:1[-. ]?)?(?:\([2-9]\d\d\)[- ]?|[2-9]\d\d[-. ])\d{3}[-. ]\d{4}"),
    _number("phone", rf"\+{_GROUPS}", _digits(8, 15)),
    _number(
        "phone",
        rf"(?!(?:19|20)\d\d[-.]\d\d?[-.]\d\d?(?!\d)){_GROUPS}",
        _digits(7, 15),
        after=r"电话|電話|手机|手機|座机|致电|拨打|传真|"
        r"\b(?:tel|(?:tele|cell)?phone|mobile|cell|fax|call|text me|whatsapp)\b",
    ),
]


def find_structured(text: str) -> Iterator[tuple[int, int, Kind]]:
    for rule in RULES:
        for match in rule.pattern.finditer(text):
            if rule.accepts(match["value"]):
                yield *match.span("value"), rule.kind
