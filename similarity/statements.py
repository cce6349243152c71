"""Groups tokens into statements, and statements into blocks, without a full parser. Any input gives some result."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from similarity.lexing import NUMBER, STRING, Token
from similarity.sources import SourceFile

OPENING, CLOSING = frozenset("([{"), frozenset(")]}")
_BEFORE_A_VALUE = {"=", "]", "return", "?"}
"""A brace after one of these opens an array or an object, and not a block."""
_PYTHON_BLOCKS = {"if", "elif", "else", "for", "while", "try", "except", "finally", "with"}


@dataclass(slots=True)
class Statement:
    tokens: list[Token]
    depth: int
    """The statements that follow it at a greater depth are its body."""
    end: int = 0
    """The index of the first statement after its body."""
    header: "Statement | None" = None
    """The statement whose body it is in."""


def statements_of(file: SourceFile, tokens: Iterable[Token]) -> list[Statement]:
    split = _by_lines(file, tokens) if file.language == "python" else _by_braces(file, tokens)
    statements = [statement for statement in split if statement.tokens]
    unfinished: list[Statement] = []
    for index, statement in enumerate(statements):
        while unfinished and unfinished[-1].depth >= statement.depth:
            unfinished.pop().end = index
        statement.end, statement.header = len(statements), unfinished[-1] if unfinished else None
        unfinished.append(statement)
    return statements


def _by_lines(file: SourceFile, tokens: Iterable[Token]) -> Iterator[Statement]:
    current, brackets, line, continued = Statement([], 0), 0, 0, False
    for token in tokens:
        if token.line != line and not brackets and not continued:
            yield current
            text = file.lines[token.line - 1]
            current = Statement([], len(text) - len(text.lstrip()))
        line, continued = token.line, token.text == "\\"
        brackets = max(0, brackets + (token.text in OPENING) - (token.text in CLOSING))
        opens_block = token.text == ":" and current.tokens and current.tokens[0].text in _PYTHON_BLOCKS
        if not brackets and (opens_block or token.text == ";"):
            yield current
            current = Statement([], current.depth + bool(opens_block))
        elif not continued:
            current.tokens.append(token)
    yield current


def _by_braces(file: SourceFile, tokens: Iterable[Token]) -> Iterator[Statement]:
    current, brackets = Statement([], 0), 0
    for token in tokens:
        last = current.tokens[-1] if current.tokens else None
        opens_value = token.text == "{" and last is not None and last.text in _BEFORE_A_VALUE
        if not brackets and token.text in ("{", "}", ";") and not opens_value:
            yield current
            current = Statement([], max(0, current.depth + (token.text == "{") - (token.text == "}")))
            continue
        if not brackets and last and file.language == "javascript" and _lacks_semicolon(last, token):
            yield current
            current = Statement([], current.depth)
        brackets = max(0, brackets + (token.text in OPENING) - (token.text in CLOSING))
        current.tokens.append(token)
    yield current


def _lacks_semicolon(last: Token, token: Token) -> bool:
    ends_value = last.is_name or last.text in CLOSING or last.text in (NUMBER, STRING, "true", "false", "null")
    return token.line > last.line and ends_value and token.text.isidentifier()
