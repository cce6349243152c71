"""Drops from a statement what can be changed without understanding it: punctuation, modifiers and annotations."""

from collections.abc import Collection, Iterator

from similarity.lexing import NUMBER, STRING, Token
from similarity.statements import CLOSING, OPENING

_DROPPED = {
    *(")", "{", "}", ",", ";", ":", "@", "Override", "export", "inline", "std"),
    *("const", "constexpr", "final", "let", "private", "protected", "public", "static", "var"),
}
_LITERALS = {NUMBER, STRING, "True", "False", "None", "true", "false", "null", "nullptr"}
_LIBRARY = frozenset(
    """abs add all any append at back begin ceil clear clone copy count deepcopy deque dict discard empty end entries
    enumerate every extend fill filter find float floor forEach front get has heappop heappush includes index indexOf
    insert int isEmpty items join keys len list map max min offer peek poll pop pop_back popleft push push_back put
    range reduce remove reverse reversed set shift size slice some sort sorted split sum top tuple unshift update values
    zip""".split()  # noqa: SIM905
)
"""Functions of the standard libraries. A copy can't rename them, so their names tell solutions apart."""


def normalised(tokens: list[Token], language: str, qualifiers: Collection[str]) -> Iterator[Token]:
    """Yield the tokens that are compared. `qualifiers` are the names, such as `self`, to drop before a dot."""
    if language == "python":
        tokens = list(_without_annotations(tokens))
    after_value, last = False, ""
    for index, token in enumerate(tokens):
        text, following = token.text, tokens[index + 1].text if index + 1 < len(tokens) else ""
        is_qualifier = (text in qualifiers and following == ".") or (
            text == "." and tokens[index - 1].text in qualifiers
        )
        is_sign = text == "-" and following == NUMBER and not after_value
        is_grouping = text == "(" and not after_value
        after_value = token.is_name or text in CLOSING or text in _LITERALS
        if text in _DROPPED or is_qualifier or is_sign or is_grouping or (text == "self" and following != "."):
            continue
        if text in _LITERALS:
            if last not in _LITERALS:  # A table counts as one literal.
                yield Token(NUMBER, token.line)
        else:
            yield Token(text, token.line) if text in _LIBRARY and following == "(" else token
        last = text


def _without_annotations(tokens: list[Token]) -> Iterator[Token]:
    is_header = tokens[0].text == "def"
    if not is_header and not (len(tokens) > 1 and tokens[0].is_name and tokens[1].text == ":"):
        yield from tokens
        return
    brackets, skipping, level = 0, False, int(is_header)
    for token in tokens:
        if is_header and not brackets and token.text in ("-", "->", ":"):
            skipping, level = token.text != ":", -1  # The return type, up to the colon.
        elif brackets == level and token.text in (",", ")", "=", ":"):
            skipping = token.text == ":"
        brackets += (token.text in OPENING) - (token.text in CLOSING)
        if not skipping:
            yield token
