"""Checks a Python bot without running any of it. The kit imports this only when it is asked to."""

import re
import symtable
import sys
from collections.abc import Iterator
from pathlib import Path
from types import CodeType
from typing import Any

NO_MOVE = "There is no function called move. Define it at the top level: def move(state):"


def check(entry: str, source: str, files: list[str], program: bool, self_contained: set[str]) -> dict[str, Any]:
    """Return the diagnostics of the entry point and the modules among the files, and else the code to load."""
    diagnostics: list[dict[str, Any]] = []
    names: set[str] = set()
    for file in (entry, *(file for file in files if file.endswith(".py"))):
        try:
            text = source if file == entry else Path(file).read_bytes()
            names.update(_names(compile(text, file, "exec", dont_inherit=True)))
        except SyntaxError as error:
            found = _diagnostic(error.msg, error.lineno, error.offset)
        except ValueError as error:
            found = _diagnostic(str(error))
        except (MemoryError, RecursionError):
            found = _diagnostic("The source is too large, or nested too deeply.")
        else:
            continue
        diagnostics.append(found if file == entry else {**found, "file": file})
    if not diagnostics and not program and not _defines_move(entry, source, bool(files)):
        diagnostics.append(_diagnostic(NO_MOVE))
    if diagnostics:
        return {"diagnostics": diagnostics}
    # With any of these a bot could leave something behind in the process, or in its file.
    persistent = (sys.stdlib_module_names - self_contained) | {
        *("numpy", "open", "eval", "exec", "globals", "vars"),
        *("__import__", "__builtins__", "__main__", "__self__", "_os", "_sys"),
    }
    reusable = persistent.isdisjoint(names) and not any(file.endswith((".so", ".pyc")) for file in files)
    return {"diagnostics": [], "code": {"source": source, "project": bool(files), "reusable": reusable}}


def _diagnostic(message: str, line: int | None = None, column: int | None = None) -> dict[str, Any]:
    return {"line": line or None, "column": max(column or 0, 0) or None, "message": message}


def _defines_move(entry: str, source: str, has_modules: bool) -> bool:
    if has_modules and re.search(r"^from \S+ import \*", source, re.M):
        return True
    symbols = symtable.symtable(source, entry, "exec").get_symbols()
    return any(each.get_name() == "move" and (each.is_assigned() or each.is_imported()) for each in symbols)


def _names(code: CodeType) -> Iterator[str]:
    yield from (name.partition(".")[0] for name in code.co_names)
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from _names(constant)
