"""Explains compile errors that come from punctuation typed with a Chinese input method."""

import re
import unicodedata

from botrunner.files import ProjectFolder
from botrunner.models import Diagnostic

# Those that Unicode's compatibility forms don't turn into the character on the same key.
_BY_KEY = dict(zip("“”‘’。、【】《》￥", "\"\"''.\\[]<>$", strict=True))
_SUSPECT = re.compile(f"[\uff01-\uff0f\uff1a-\uff20\uff3b-\uff40\uff5b-\uff5e\u3000\xa0{''.join(_BY_KEY)}]")
_STRING = r""""(?:\\.|[^"\\])*+"|'(?:\\.|[^'\\])*+'"""
_PYTHON_TEXT = re.compile(rf"{_STRING}|#.*")
_OTHER_TEXT = re.compile(rf"{_STRING}|`[^`]*+`|//.*|/\*.*?(?:\*/|$)")
_LONGEST_LINE, _SEARCHED_BYTES = 1000, 2**20


def explain_full_width(
    diagnostics: list[Diagnostic], language: str, source: str, project: ProjectFolder | None
) -> list[Diagnostic]:
    """Replace the errors of each line that has such a character, outside strings and comments, by one that names it."""
    texts: dict[str | None, bytes] = {None: source.removeprefix("\ufeff").encode()}
    if project:
        named = {each.file for each in diagnostics}.intersection(project.names)
        texts |= {name: (project.path / name).read_bytes() for name in named if name}
    lines = {name: text[:_SEARCHED_BYTES].splitlines() for name, text in texts.items()}

    explained: list[Diagnostic] = []
    for diagnostic in diagnostics:
        number, of_file = diagnostic.line or 0, lines.get(diagnostic.file, [])
        line = of_file[number - 1].decode("utf-8-sig", "replace") if 0 < number <= len(of_file) else ""
        text = _PYTHON_TEXT if language == "python" else _OTHER_TEXT
        code = text.sub(lambda match: " " * len(match[0]), line[:_LONGEST_LINE])
        if found := _SUSPECT.search(code):
            diagnostic = diagnostic.model_copy(update={"column": found.end(), "message": _message(found[0])})
        if diagnostic not in explained:
            explained.append(diagnostic)
    return explained


def _message(character: str) -> str:
    if character == "\xa0":
        return "This line has a no-break space, as text copied from a web page often does. Type an ordinary space."
    plain = _BY_KEY.get(character) or unicodedata.normalize("NFKC", character)
    what, cure = ("space", "an ordinary one") if plain == " " else (character, plain)
    return f"This line has a full-width {what} from a Chinese input method. Switch to English input and type {cure}"
