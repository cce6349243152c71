"""Finds where a Java source belongs. The site takes any file name and folder, but javac and jdb do not."""

import re
from dataclasses import dataclass
from pathlib import Path

_COMMENT_OR_TEXT = re.compile(r"""//[^\n]*|/\*.*?\*/|\"{3}.*?\"{3}|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'""", re.S)
_TYPE = re.compile(r"(\bpublic\s+(?:[\w-]+\s+)*?@?)?(?<![\w.])(?:class|interface|enum|record)\s+([\w$]+)")
_PACKAGE = re.compile(r"\bpackage\s+([\w$.]+)")
_USES_KIT = re.compile(r"\bkob\s*\.\s*(?:State\b|\*)")


@dataclass(frozen=True)
class JavaSource:
    text: str
    path: str
    """By its package and its main class."""
    classes: list[str]
    """The full names of its top-level types, the public one first."""
    uses_kit: bool


def read_java_source(file: Path) -> JavaSource:
    text = file.read_text("utf-8-sig", "replace")
    code = _COMMENT_OR_TEXT.sub(" ", text)
    types = [
        found
        for found in _TYPE.finditer(code)
        if code.count("{", 0, found.start()) == code.count("}", 0, found.start())
    ]
    types.sort(key=lambda found: (not found[1], found[2] != file.stem))
    prefix = f"{package[1]}." if (package := _PACKAGE.search(code)) else ""
    classes = [prefix + found[2] for found in types]
    path = (classes[0] if classes else prefix + file.stem).replace(".", "/")
    return JavaSource(text, f"{path}.java", classes, bool(_USES_KIT.search(code)))
