"""Tells the identifiers in source code, tracebacks and compiler output from the comments and strings around them."""

import re
from collections.abc import Iterator

_LINE = re.compile(r"[^\n]+")
_LONGEST_LINE = 2000
_COMMENT_OR_STRING = re.compile(
    r"/\*(?s:.){0,4000}?\*/|\"\"\"(?s:.){0,4000}?\"\"\"|'''(?s:.){0,4000}?'''|"
    r"(?://|#(?! ?(?:include|define|pragma|if|endif)|\d)).*|"
    r"\"(?:\\.|[^\"\\\n]){0,1000}+\"|(?<!`)`[^`\n]{1,1000}`|(?<![^\W_bfr])'(?:\\.|[^'\\\n]){0,1000}+'"
)
_FILE = r"[\w$-]{1,60}\.(?:py|java|[cm]?js|[ch]pp|cc|[ch])\b"
_CALL_OR_MEMBER = r"\w[(\[]|\w\.[A-Za-z_]"
_STATEMENTS = [
    r"(?:async )?(?:def|function) \w+ ?\(",
    r"(?:class|struct|enum|interface|namespace) [A-Za-z_]\w*(?::$|\(| ?[{;]| : public| extends| implements|$)",
    r"from [\w.]+ import |import (?:static )?[\w.*]+(?:;|$| as |, )|import .* from$|package [\w.]+;|using namespace ",
    r"#(?:include|define|pragma)|@[\w.]+\(|@Override|template ?<",
    r"(?:const|let|var|auto) (?:\w+|[{\[][\w, ]{1,80}[}\]]) ?=",
    r"(?:public|private|protected|static) [\w<>\[\], ]{1,120}(?:\w\(|[{;=])",
    rf"(?:if|elif|while|with|for [\w, ]{{1,40}} in) (?=.*:$)(?:\S+$|.*(?:[=<>]|{_CALL_OR_MEMBER}))",
    r"(?:except|return|raise|throw|yield|assert) (?:new )?(?:\S+$|[\w.]+\()",
    rf"(?:[\w.\[\]]+, ){{0,5}}[\w.\[\]]+(?:: [\w\[\], |.]{{1,60}})? [-+*/|]?= [^@]*(?:{_CALL_OR_MEMBER})",
    r"(?:[a-z_]\w*|\w+(?:\(\))?\.\w+)[\w.]*\((?!\d{5}).*\),?$",
    r"[\w:.]+(?:<.{1,80}>|\[\])?[*&]? [*&]?[a-z_]\w*;$",
    r"(?:symbol|location): +(?:class|variable|method) ",
]
_SOURCE_LINE = re.compile(
    # The digits and the bar are the margin of a compiler's excerpt.
    rf"^ *+(?:\d{{1,5}} \| *+)?(?:{'|'.join(_STATEMENTS)})|"
    r"^(?=.*;$).*(?:\w\((?!\d{5})| = |::|->|<<)|\) ?(?:const |=> )?\{",
    re.ASCII,
)
# Single quotes in these lines hold identifiers. A path is left out, as its folders may be named after people.
_DIAGNOSTIC = re.compile(
    rf"(?<![\w$-]){_FILE}"
    r"(?:[:(][\d:,)]{0,12}: +(?:(?:fatal )?error|warning|note|required|错误|警告)|: In |\", line \d).*|"
    r"^ +at (?:new |async )?[\w$.<>/]{1,200} ?\(|undefined reference to .*|"
    r"\b(?:Name|Attribute|Import|ModuleNotFound|Reference|UnboundLocal)Error: .*|"
    r"\bTypeError: \S{1,80} (?:object|is not|takes|missing|got)",
    re.ASCII,
)
_IDENTIFIER = re.compile(
    r"\bTraceback\b|\bCaused by\b|\bNode\.js\b|\bSegmentation fault|"
    r"(?<![\w.])[\w.]{0,120}(?:Error|Exception|Warning)\b|"
    rf"(?<![\w:])\w{{1,60}}(?:::~?\w{{1,60}}){{1,8}}|(?<![\w$-]){_FILE}(?=:\d)",
    re.ASCII,
)
_DOUBLE_QUOTED = re.compile(r'(?<![\w"])"[^"]*"')
_FULL_NAME = re.compile(r"[A-Z][a-z]+(?: [A-Z][a-z]+)+")


def code_ranges(text: str) -> Iterator[tuple[int, int]]:
    """Yield the ranges of folded text, with its case, that are code and so hold no personal names."""
    yield from (found.span() for found in _IDENTIFIER.finditer(text))
    bare = _COMMENT_OR_STRING.sub(_blank, text)
    for line in _LINE.finditer(text):
        start, end = line.span()
        if end - start > _LONGEST_LINE:
            continue
        if _SOURCE_LINE.search(code := bare[start:end].rstrip("\0 ")):
            yield from _unblanked(code, start)
        elif diagnostic := _DIAGNOSTIC.search(line[0]):
            yield from _unblanked(_DOUBLE_QUOTED.sub(_blank, diagnostic[0]), start + diagnostic.start())


def _blank(found: re.Match[str]) -> str:
    return "\0" * len(found[0])


def _unblanked(code: str, offset: int) -> Iterator[tuple[int, int]]:
    """Yield the ASCII runs of the code. Two capitalised words in a row are rarely code, so they are left out."""
    for run in re.finditer("[ -~]+", _FULL_NAME.sub(_blank, code)):
        yield offset + run.start(), offset + run.end()
