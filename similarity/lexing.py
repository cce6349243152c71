"""Splits a source file into tokens with Pygments, leaving out comments and the values of literals."""

import re
import time
from collections.abc import Iterator
from functools import cache
from typing import Any, ClassVar, NamedTuple

from pygments.lexer import Lexer, include
from pygments.lexers.c_cpp import CppLexer
from pygments.lexers.javascript import JavascriptLexer
from pygments.lexers.jvm import JavaLexer
from pygments.lexers.python import PythonLexer
from pygments.token import Comment, Keyword, Literal, Operator, Punctuation, String

from similarity.sources import SourceFile

NUMBER, STRING = "0", '"'
"""The texts that stand for literals."""
_PIECE = re.compile(r"[\w$]+|[-+*/%&|^<>=!]=|->|=>|\S")


class Token(NamedTuple):
    text: str
    line: int
    """Counted from 1."""
    is_name: bool = False


class TooSlowError(Exception):
    """Lexing a source passed its deadline."""


class _FlatCppLexer(CppLexer):
    """C++ without the rules that look for function headers, which backtrack for minutes on odd input."""

    tokens: ClassVar[dict[str, list[Any]]] = {
        "root": [include("whitespace"), include("statements"), (r"[{};]", Punctuation)]
    }


_LEXERS: dict[str, type[Lexer]] = {
    "python": PythonLexer,
    "java": JavaLexer,
    "javascript": JavascriptLexer,
    "cpp": _FlatCppLexer,
}


@cache
def _lexer(language: str) -> Lexer:
    return _LEXERS[language]()


@cache
def _class_of(kind: Any) -> str:
    if kind in Comment:
        return "comment"
    if kind in Literal:
        return STRING if kind in String else NUMBER
    return "keyword" if kind in Keyword or kind in Operator.Word else "other"


def lex(file: SourceFile, seconds: float) -> Iterator[Token]:
    """Yield a file's tokens. Raises TooSlowError once it has used that much CPU time."""
    lexer = _lexer(file.language)
    deadline = time.thread_time() + seconds
    # Several of Pygments' rules take quadratic time on white space, so it sees no runs of it.
    kept = [(number, " ".join(words)) for number, line in enumerate(file.lines, 1) if (words := line.split())]
    text = "".join(f"{line}\n" for _, line in kept)
    row, position, previous, next_check = 0, 0, "", 0.0
    for start, kind, value in lexer.get_tokens_unprocessed(text):
        if time.monotonic() >= next_check:  # This clock is much cheaper to read.
            if time.thread_time() > deadline:
                raise TooSlowError
            next_check = time.monotonic() + 0.01
        group = _class_of(kind)
        if group == STRING and previous == STRING and text[start - 1] != "\n":
            continue
        previous = group
        if group == "comment" or value.isspace() or not value:
            continue
        if start > position:
            row, position = row + text.count("\n", position, start), start
        line = kept[min(row, len(kept) - 1)][0]
        if group in (STRING, NUMBER):
            yield Token(group, line)
            continue
        for piece in _PIECE.findall(value):
            yield Token(piece, line, group != "keyword" and (piece[0].isalnum() or piece[0] in "_$"))
