"""Corrects the tagger's findings with simple heuristics."""

import re

from sensitiveword.masking import Finding, outside
from sensitiveword.words.matching import LiteralMatcher

_CONFIDENT = 0.9
_LEAST_IN_CHINESE, _LEAST_IN_LOWER_CASE, _LEAST_ALONE = 0.43, 0.7, 0.98
_SHORTEST_ADDRESS = 6
# The names that people use in examples. They read as ordinary words, so the model often misses them.
_PLACEHOLDER = re.compile(
    r"(?:(?<![一两几这那每第主紧纸])张三|李四|王五|赵六)(?![十百千万个次天年月号点分块元岁角])"
    r"|\b(?:john|jane) doe\b",
    re.IGNORECASE,
)
_WORK_TITLE = re.compile("《[^《》\n]{1,30}》")
_SCHOOL_SUBJECT = re.compile("(?:语文|数学|英语|物理|化学|生物|历史|地理|政治|体育|音乐|美术|高数)(?=老师|课)")
_IDENTIFIER = re.compile(r"(?<![\w.])(?:\w{1,40}\.){0,4}(?:\w{1,40}(?=\(\)|\([a-z]|\[)|\w{0,40}_\w{1,40})", re.ASCII)
_FORM_OF_ADDRESS = r"\b(?:mrs?|ms|miss|dr|prof|professor|sir|dear)\b\.? +"
_FORM_OF_ADDRESS_BEFORE = re.compile(rf"(?:{_FORM_OF_ADDRESS})*\W*", re.IGNORECASE)
_SIDE = re.compile("black|white|red|blue", re.IGNORECASE)
_GAME_TALK = re.compile(
    r"\b(?:mov(?:e[sd]?|ing)|resign\w*|wins?|won|plays?|played|block(?:s|ed)?|turn(?:s|ed)?|stones?|goes first)\b",
    re.IGNORECASE,
)
_NEARBY = 40
_FORM_OF_ADDRESS_AFTER = re.compile(
    "(?:老师|先生|女士|小姐|同学|同志|教授|医生|大夫|护士|经理|主任|科长|院长|校长|师傅|律师|警官|教练|"
    "阿姨|叔叔|大爷|姐姐|哥哥|'s)$"
)


def postprocess(text: str, tagged: list[tuple[Finding, float]]) -> list[Finding]:
    """Trim and filter the findings, each given with the model's confidence, and add repeats of clear names."""
    trimmed = [
        (found, confidence)
        for finding, confidence in tagged
        if (found := _trim(text, finding)) and confidence >= _min_confidence(text, found) and not _is_side(text, found)
    ]
    addresses = [finding for finding, _ in trimmed if finding.kind == "address"]
    names = [finding for finding, _ in trimmed if finding.kind == "name"]
    # A name found in one place is masked everywhere, or an occurrence that the model missed would give it away.
    confident = {
        text[start:end] for (start, end, kind), confidence in trimmed if kind == "name" and confidence > _CONFIDENT
    }
    repeats = LiteralMatcher(name for name in confident if len(name) > (3 if name.isascii() else 1))
    names += [Finding(start, end, "name") for start, end in repeats.find(text)]
    names += [Finding(*found.span(), "name") for found in _PLACEHOLDER.finditer(text)]
    not_people = [found.span() for each in (_WORK_TITLE, _SCHOOL_SUBJECT, _IDENTIFIER) for found in each.finditer(text)]
    return addresses + outside(names, not_people)


def _min_confidence(text: str, finding: Finding) -> float:
    """Return the confidence that a finding needs in order to be kept.

    The model takes rare English words for names, so it must be surer of one with no capital or no sentence around it.
    """
    words = text[finding.start : finding.end]
    if finding.kind != "name":
        return 0
    if not words.isascii():
        return _LEAST_IN_CHINESE
    if words.isalpha() and len(words) == len(text):
        return _LEAST_ALONE
    return _LEAST_IN_LOWER_CASE if words.islower() else 0


def _is_side(text: str, finding: Finding) -> bool:
    """Return whether the finding is a colour that stands for a side in a game, as in "White resigned"."""
    start, end, _ = finding
    if not _SIDE.fullmatch(text, start, end):
        return False
    before, after = text[max(0, start - _NEARBY) : start], text[end : end + _NEARBY]
    return bool(_GAME_TALK.search(f"{before} {after}")) and not re.search(f"(?i){_FORM_OF_ADDRESS}$", before)


def _trim(text: str, finding: Finding) -> Finding | None:
    start, end, kind = finding
    if lead := _FORM_OF_ADDRESS_BEFORE.match(text, start, end):
        start = lead.end()
    while start < end and not text[end - 1].isalnum():
        end -= 1
    if kind == "name" and (form := _FORM_OF_ADDRESS_AFTER.search(text, start, end)):
        end = form.start()
    words = text[start:end]
    if kind == "name":
        plausible = any(map(str.isalpha, words)) and not (words.isascii() and len(words) == 1)
    else:
        plausible = len(words) >= _SHORTEST_ADDRESS or text[max(0, start - 1) : start] == "\n" or not words.isascii()
        plausible = plausible and len(words) > 1
    return Finding(start, end, kind) if plausible else None
