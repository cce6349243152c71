"""Finds the names in lists, where the tagger has no sentence to go by."""

import re
from collections.abc import Iterator, Sequence

from sensitiveword.masking import Finding
from sensitiveword.rules.chinese_names import COMPOUND_SURNAMES, is_chinese_name
from sensitiveword.rules.rule import HAN

_CAPITALISED = r"(?:[OD]'|Ma?c)?[A-Z][a-z]{1,20}"
_NAME_PART = rf"{_CAPITALISED}(?:-{_CAPITALISED}){{0,2}}"
_LATIN_NAME = rf"{_NAME_PART}(?: (?:(?:van|von|de|der|da|la) ){{0,2}}{_NAME_PART}){{0,3}}"
_ITEM = re.compile(
    rf"(?<!{HAN})(?P<chinese>{HAN}{{2,4}})(?!{HAN})|(?<![A-Za-z'-])(?P<latin>{_LATIN_NAME})(?![A-Za-z_'])"
)
_BETWEEN_ITEMS = re.compile(r"(?:[-\s\d.,、;:()*#+分]|(?<=\d)[xX]){1,60}")
_BEFORE_DETAIL = re.compile(r"[-,:( ]{0,3}")
_LONG_NUMBER = re.compile(rf"{_BEFORE_DETAIL.pattern}(?!\d*0000\b)(\d{{7,12}})(?!\d|\.\d)")
_PHONE = re.compile(r"(?<!\d)[2-9]\d\d[2-9]\d{6}(?!\d)")
_NUMBERED = re.compile(r"(?<![\d.])\d{1,3}[.、)] ?$")
_NOT_A_PERSON = re.compile(
    r"\b(?:Black|White|Red|Blue|Team|Group|Class|Round|Bot|Total|Score|Name|Phone|Tel|Call|Text|Mobile|Office|Home|"
    r"Email|Mrs?|Ms|Dr|Prof|Dear|Hi|Hello|Thanks)\b"
)
_INSTRUCTION = re.compile(
    r"(?:Pair|Match|Team|Group|Seat|Put|Move|Swap|Add|Invite|Ask|Tell|Call|Email|Text|Send|Give|Let|Meet|Thank) (?=\w)"
)
_JOINING = "于和与跟及同是的在也都对说"
_COMPOUND_NAME = re.compile(
    rf"(?:{COMPOUND_SURNAMES})(?!老师|同学|先生|女士|[市县])(?:(?![{_JOINING}]){HAN}){{1,2}}?"
    rf"(?=[{_JOINING}]|[一两][组队起]|老师|同学|(?!{HAN}))"
)
_HYPHENATED = re.compile(rf"(?<![A-Za-z-]){_CAPITALISED}(?:-{_CAPITALISED}){{1,2}}(?![A-Za-z])")
_SYLLABLE = "(?:ji|min|seo|hyun|jae|eun|hye|soo|sung|seung|yeon|woo|jin|jun|joon|hoon|hee|ho|kyung|jung|dong|tae|won)"
_KOREAN_NAME = re.compile(rf"\b(?=[A-Z])(?i:{_SYLLABLE}-{_SYLLABLE})\b(?<!Ho-[Hh]o)", re.ASCII)
_STARTS_A_DOUBLE_NAME = re.compile("(?:Jean|Anne?|Anna|Marie|Mary|Sarah|Hans|Karl|Pierre|John|Juan|Billy)-")


def with_listed_names(text: str, found: Sequence[Finding]) -> list[Finding]:
    """Return the names and addresses among the findings, corrected and completed, and the numbers beside the names.

    The text is folded but keeps its case.
    """
    names = list(_find_names(text, found))
    listed = {offset for start, end, _ in names for offset in range(start, end)}
    for start, end, kind in found:
        if kind == "name":
            verb = _INSTRUCTION.match(text, start, end)
            names.append(Finding(verb.end() if verb else start, end, kind))
        elif kind == "address" and not _is_list_of_names(text, start, end, listed):
            names.append(Finding(start, end, kind))
    return [*names, *_numbers_after(text, names)]


def _is_list_of_names(text: str, start: int, end: int, listed: set[int]) -> bool:
    """Return whether what was taken for an address is only names, with numbers between them."""
    letters = [at for at in range(start, end) if text[at].isalpha()]
    return bool(letters) and listed.issuperset(letters) and (letters[0] == start or _is_numbered(text, letters[0]))


def _is_numbered(text: str, start: int) -> bool:
    return bool(_NUMBERED.search(text, max(0, start - 6), start))


def _numbers_after(text: str, names: Sequence[Finding]) -> Iterator[Finding]:
    """Find the long numbers that follow names. One alone may be a score, unless it has a phone number's form."""
    ends = {end for _, end, kind in names if kind == "name"}
    numbers = [number for end in ends if (number := _LONG_NUMBER.match(text, end))]
    for number in numbers:
        if _PHONE.fullmatch(number[1]):
            yield Finding(*number.span(1), "phone")
        elif len(numbers) > 1:
            yield Finding(*number.span(1), "id")


def _find_names(text: str, found: Sequence[Finding]) -> Iterator[Finding]:
    named = {offset for start, end, kind in found if kind == "name" for offset in range(start, end)}
    details = {start for start, _, kind in found if kind in ("phone", "id", "email")}
    details.update(number.start() for number in _PHONE.finditer(text))

    phone_ends = {end for _, end, kind in found if kind == "phone"}

    def is_tagged(item: re.Match[str]) -> bool:
        return not named.isdisjoint(range(*item.span()))

    def has_detail(item: re.Match[str]) -> bool:
        gap = _BEFORE_DETAIL.match(text, item.end())
        return gap is not None and not details.isdisjoint(range(item.end(), gap.end() + 1))

    names = list(_COMPOUND_NAME.finditer(text))
    names += [name for name in _HYPHENATED.finditer(text) if is_tagged(name) or _STARTS_A_DOUBLE_NAME.match(name[0])]
    names += _KOREAN_NAME.finditer(text)
    for items in _lists(text):
        possible = [item for item in items if _may_be_name(item)]
        chinese = [item for item in possible if item["chinese"]]
        # So many words in a row do not start with surnames by chance.
        by_surnames = len(chinese) >= max(3, 0.8 * len(items))
        by_tagger = sum(map(is_tagged, possible)) >= max(2, 0.5 * len(items))
        for item in possible:
            is_numbered = _is_numbered(text, item.start())
            stands_alone = item["chinese"] or is_numbered or text[item.start() - 1 : item.start()] == "\n"
            follows_phone = item.start() in phone_ends and len(chinese) == len(items) > 1
            if (
                follows_phone
                or (stands_alone and (by_surnames or by_tagger))
                or (has_detail(item) and (item["chinese"] or is_numbered))
            ):
                names.append(item)
    return (Finding(*name.span(), "name") for name in names)


def _may_be_name(item: re.Match[str]) -> bool:
    return is_chinese_name(item[0]) if item["chinese"] else not _NOT_A_PERSON.search(item[0])


def _lists(text: str) -> Iterator[list[re.Match[str]]]:
    """Yield the runs of short items that have only numbers and punctuation between them."""
    items: list[re.Match[str]] = []
    for item in _ITEM.finditer(text):
        if items and not _BETWEEN_ITEMS.fullmatch(text, items[-1].end(), item.start()):
            yield items
            items = []
        items.append(item)
    yield items
