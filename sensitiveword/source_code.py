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
_KEYWORD = (
    r"(?:if|else|elif|for|in|is|not|and|or|as|with|while|return|new|await|async|def|function|class|struct|enum|import|"
    r"from|const|let|var|of|public|private|protected|static|final|void|unsigned|long|inline|constexpr|extends|"
    r"implements|throws?|raise|except|yield|lambda|using|namespace|instanceof|interface|abstract)\b"
)
# Code has no three words in a row that are not keywords, and no "the".
_PROSE = re.compile(
    rf"(?<!\w)(?:(?!{_KEYWORD})\w++ ){{2}}(?!{_KEYWORD})[A-Za-z]|"
    r"(?<![\w.])(?:the|to|at|my|we|who|he|she) [A-Za-z]{3}",
    re.ASCII,
)
_DECLARATION = re.compile(
    r" *(?:from \S+ import|import|(?:async )?def|class|struct|enum|interface|namespace|using|except|symbol:) "
)
_CAPITALISED = re.compile(
    r"(?<!\w)(?:\d{1,5} )?(?!(?:True|False|None)\b)[A-Z][a-z]++(?: [A-Z][a-z]++)*(?!\w)", re.ASCII
)
_BEFORE_IDENTIFIER = re.compile(
    r"(?:\b(?:new|extends|implements|throws|raise|return|case|function|TypeError:) |\) -> |, in |\w[.<]|['@])$"
)
_AFTER_IDENTIFIER = re.compile(r"[(\[<>*&]|\.[A-Za-z_]|::| [*&]?[a-z_]\w* ?[=;,()\[:]| [-+*/|]?= |(?:, \w+)*>")
_LOOK_BEHIND = 12


def code_ranges(text: str) -> Iterator[tuple[int, int]]:
    """Yield the ranges of folded text, with its case, that are code and so hold no personal names."""
    yield from (found.span() for found in _IDENTIFIER.finditer(text))
    bare = _COMMENT_OR_STRING.sub(_blank, text)
    for line in _LINE.finditer(text):
        start, end = line.span()
        if end - start > _LONGEST_LINE:
            continue
        code = bare[start:end].rstrip("\0 ")
        if _SOURCE_LINE.search(code) and not _PROSE.search(code):
            yield from _identifiers(code, start)
        elif diagnostic := _DIAGNOSTIC.search(line[0]):
            yield from _identifiers(_DOUBLE_QUOTED.sub(_blank, diagnostic[0]), start + diagnostic.start())


def _blank(found: re.Match[str]) -> str:
    return "\0" * len(found[0])


def _identifiers(code: str, offset: int) -> Iterator[tuple[int, int]]:
    """Yield the ASCII runs of the code, without the capitalised words that may be values, as in user=Maria."""
    if not _DECLARATION.match(code):
        code = _CAPITALISED.sub(lambda words: words[0] if _is_identifier(words) else _blank(words), code)
    for run in re.finditer("[ -~]+", code):
        yield offset + run.start(), offset + run.end()


def _is_identifier(words: re.Match[str]) -> bool:
    code, (start, end) = words.string, words.span()
    before = _BEFORE_IDENTIFIER.search(code, max(0, start - _LOOK_BEHIND), start)
    return " " not in words[0] and bool(before or _AFTER_IDENTIFIER.match(code, end, end + 80))
