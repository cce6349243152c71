"""Finds numbers written to slip past a filter: 一三八…, one three eight…, 138*0013*8000, l38OO138OOO."""

import re
from collections.abc import Iterator

from sensitiveword.masking import Finding
from sensitiveword.models import Kind
from sensitiveword.rules.numbers import HARMLESS_LABEL, PHONE_WORDS, RESIDENT_ID, passes_luhn

_SPELLINGS = [
    "零 〇 洞 zero oh o",
    "一 壹 幺 one l",
    "二 贰 两 two",
    "三 叁 three",
    "四 肆 four",
    "五 伍 five",
    "六 陆 six",
    "七 柒 拐 seven",
    "八 捌 eight",
    "九 玖 nine",
]
_VALUES = {spelling: str(value) for value, line in enumerate(_SPELLINGS) for spelling in [str(value), *line.split()]}
_DIGIT = re.compile("|".join(sorted(_VALUES, key=len, reverse=True)))
_FILLER = r"[^\w\n;:。()\[\]{}=<>%]|_"
_RUN = re.compile(rf"(?<![a-z\d])(?:{_DIGIT.pattern})(?:(?:{_FILLER}){{0,3}}(?:{_DIGIT.pattern})){{6,40}}x?(?![a-z\d])")
_CONTACT_WORDS = re.compile(rf"(?:{PHONE_WORDS}|微信|qq|扣扣)[^\n]{{0,16}}$", re.ASCII)
_HARMLESS_LABEL = re.compile(f"{HARMLESS_LABEL}$", re.ASCII)
_COUNTING = "01234567890 9876543210"


def find_spelled_numbers(text: str) -> Iterator[Finding]:
    for run in _RUN.finditer(text):
        before = text[max(0, run.start() - 40) : run.start()]
        if not _HARMLESS_LABEL.search(before) and (
            kind := _kind(run[0], after_keyword=bool(_CONTACT_WORDS.search(before)))
        ):
            yield Finding(*run.span(), kind)


def _kind(run: str, after_keyword: bool) -> Kind | None:
    spellings = _DIGIT.findall(run)
    digits = "".join(_VALUES[spelling] for spelling in spellings) + "x" * (run[-1] == "x" and run[-3:] != "six")
    spelled = not all(map(str.isdecimal, spellings))
    if not spelled and not after_keyword and _looks_like_data(run):
        return None
    if re.fullmatch(r"(?:86)?1[3-9]\d{9}", digits):
        return "phone"
    if re.fullmatch(RESIDENT_ID, digits):
        return "id"
    if re.fullmatch(r"[3-6]\d{15,18}", digits) and passes_luhn(digits):
        return "card"
    in_english = len(digits) in (10, 11) and all(len(spelling) > 1 for spelling in spellings)
    if (
        spelled
        and len(digits) <= 15
        and (after_keyword or (in_english and digits not in _COUNTING and len(set(digits)) > 3))
    ):
        return "phone"
    return None


def _looks_like_data(run: str) -> bool:
    """Return whether it is a decimal, a sum or a list, not one long number in its usual groups or digit by digit."""
    sizes = [len(group) for group in re.findall(r"\d+", run)]
    if "," in run or re.search(r" [-+*/] ", run):
        return sizes != [3, 4, 4]
    return min(sizes[:-1], default=3) < 3 and set(sizes) != {1}
