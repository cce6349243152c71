"""Finds the code that has no effect on a bot's play, with which a copy may be padded."""

from collections import defaultdict
from collections.abc import Sequence

from similarity.lexing import NUMBER, STRING
from similarity.statements import Statement

_NO_EFFECT = {"import", "from", "package", "using", "pass", "assert", "global", "nonlocal"}
_OUTPUT = (
    *(("print", "("), ("printf", "("), ("fprintf", "("), ("console", "."), ("cout", "<"), ("cerr", "<")),
    *(("System", ".", "out"), ("System", ".", "err"), ("sys", ".", "stderr")),
    *(("std", ":", ":", "cout"), ("std", ":", ":", "cerr")),
)
_NEVER = {
    *(("if", "False"), ("if", NUMBER), ("while", "False")),
    *(("if", "(", "false", ")"), ("if", "(", NUMBER, ")"), ("while", "(", "false", ")")),
}
_CONTROL = {"if", "elif", "else", "for", "while", "do", "switch", "case", "try", "catch", "except", "with", "return"}
_IN_A_TYPE = {"[", "]", "<", ">"}
_ENTRY_POINTS = {"move", "nextMove", "get", "main"}
_CALLED_BY_THE_LANGUAGE = {"constructor", "compare", "compareTo", "equals", "hashCode", "toString", "run"}


def with_effect(files: Sequence[list[Statement]]) -> set[int]:
    """Return the `id` of each statement that may matter.

    Imports, docstrings, prints and branches never taken do not. An assignment does if one that matters reads its
    variable, and a loop or branch does if one in its body does. Variables are told apart by name alone.
    """
    pending: list[Statement] = []
    assignments: defaultdict[str, list[Statement]] = defaultdict(list)
    for statements in files:
        skip_to = 0
        for index, statement in enumerate(statements):
            has_body = statement.end > index + 1
            if index < skip_to or _is_idle(statement, has_body):
                skip_to = max(skip_to, statement.end)
            elif not has_body and (name := _assigned_name(statement)) and name not in _ENTRY_POINTS:
                assignments[name].append(statement)
            elif not has_body or statement.tokens[0].text not in _CONTROL:
                pending.append(statement)
    found: set[int] = set()
    while pending:
        if id(statement := pending.pop()) not in found:
            found.add(id(statement))
            pending += [each for token in statement.tokens for each in assignments.pop(token.text, ())]
            pending += [statement.header] if statement.header else []
    return found


def never_called(files: Sequence[list[Statement]], alive: set[int]) -> set[int]:
    """Return the `id` of each statement in a function that the entry point can't reach, going by names alone."""
    mentions: defaultdict[str, set[str]] = defaultdict(set)
    owners: dict[int, str] = {}
    for statements in files:
        owner, owner_end = "", 0
        for index, statement in enumerate(statements):
            if index >= owner_end:
                owner = defined_name(statement, index)
                owner_end = statement.end if owner else 0
            owners[id(statement)] = owner
            if id(statement) in alive:
                mentions[owner].update(token.text for token in statement.tokens if token.is_name)
    if _ENTRY_POINTS.isdisjoint(mentions):
        return set()
    reached = {"", *_ENTRY_POINTS, *_CALLED_BY_THE_LANGUAGE, *(name for name in mentions if name.endswith("__"))}
    pending = list(reached)
    while pending:
        found = mentions[pending.pop()] - reached
        reached |= found
        pending += found
    return {key for key, owner in owners.items() if owner not in reached}


def _is_idle(statement: Statement, has_body: bool) -> bool:
    texts = tuple(token.text for token in statement.tokens)
    if texts in _NEVER or texts[:4] in _NEVER:
        return True
    if has_body:
        return False
    is_import = texts[0] in _NO_EFFECT or texts[-4:] == ("require", "(", STRING, ")")
    return (
        is_import
        or set(texts) <= {STRING, NUMBER, "None", "."}
        or any(texts[: len(start)] == start for start in _OUTPUT)
    )


def _assigned_name(statement: Statement) -> str:
    """Return the one variable that a statement such as `int total = 0` or `total += 1` sets, or else ""."""
    texts = [token.text for token in statement.tokens]
    if texts[1:2] in (["+="], ["-="], ["*="]) or texts[1:3] in (["+", "="], ["-", "="], ["*", "="], ["+", "+"]):
        return texts[0]
    if texts[0] in _CONTROL or "=" not in texts[1:]:
        return ""
    *declaration, name = statement.tokens[: texts.index("=", 1)]
    is_declaration = all(token.text.isidentifier() or token.text in _IN_A_TYPE for token in declaration)
    return name.text if name.is_name and is_declaration else ""


def defined_name(header: Statement, index: int) -> str:
    """Return the name of the function that the statement at this index begins, or else ""."""
    if header.end == index + 1:
        return ""
    texts = [token.text for token in header.tokens]
    if texts[0] in _CONTROL or "(" not in texts or {"class", "record", "operator", "Override"}.intersection(texts):
        return ""
    name = header.tokens[min(texts.index(mark) for mark in ("(", "=") if mark in texts) - 1]
    return name.text if name.is_name else ""
