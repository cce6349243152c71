"""Loads the word lists and finds their entries in text."""

from collections.abc import Iterator
from pathlib import Path

from sensitiveword.folding import fold
from sensitiveword.masking import Finding, outside
from sensitiveword.models import Kind
from sensitiveword.settings import PREFIX, ListSettings, SetupError
from sensitiveword.words.matching import LiteralMatcher, ObfuscationMatcher, skeleton_of

_LISTS = Path(__file__).parent / "lists"


class Lexicon:
    """The built-in word lists and the operator's. Its methods take folded text."""

    def __init__(self, settings: ListSettings) -> None:
        listed = _operators_list(settings.mask_list, "MASK_LIST")
        self._allowed_entries = set(_operators_list(settings.allow_list, "ALLOW_LIST"))
        self._allowed = LiteralMatcher(self._allowed_entries)
        self._listed = LiteralMatcher(listed)
        self._innocent = LiteralMatcher(_read(_LISTS / "innocent.txt"))
        self._lists: dict[Kind, ObfuscationMatcher] = {
            "abuse": ObfuscationMatcher(_read(_LISTS / "abuse.txt")),
            "sexual": ObfuscationMatcher(_read(_LISTS / "sexual.txt")),
            "listed": ObfuscationMatcher(listed),
        }

    def find(self, text: str) -> list[Finding]:
        skeleton = skeleton_of(text)
        found = [Finding(*span, kind) for kind, words in self._lists.items() for span in words.find(text, skeleton)]
        built_in = [finding for finding in found if finding.kind != "listed"]
        custom = [finding for finding in found if finding.kind == "listed"]
        custom += [Finding(*span, "listed") for span in self._listed.find(text)]
        return outside(built_in, self.innocent(text)) + custom

    def innocent(self, text: str) -> Iterator[tuple[int, int]]:
        """Yield the ranges of harmless phrases that would otherwise match a built-in list or a hostility rule."""
        return self._innocent.find(text)

    def allowed_by_operator(self, text: str) -> Iterator[tuple[int, int]]:
        return self._allowed.find(text)

    def is_allowed_by_operator(self, text: str) -> bool:
        return text in self._allowed_entries


def _read(path: Path) -> list[str]:
    lines = fold(path.read_text(encoding="utf-8")).text.split("\n")
    return [entry for line in lines if (entry := " ".join(line.split())) and not entry.startswith("#")]


def _operators_list(path: Path | None, setting: str) -> list[str]:
    try:
        return _read(path.expanduser()) if path else []
    except OSError as error:
        raise SetupError(f"{PREFIX}{setting}: cannot read {path}: {error.strerror}.") from None
    except UnicodeDecodeError:
        raise SetupError(f"{PREFIX}{setting}: {path} must be saved as UTF-8.") from None
