"""Loads the word lists and finds their entries in text."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from sensitiveword.folding import fold
from sensitiveword.masking import Finding
from sensitiveword.models import Kind
from sensitiveword.settings import PREFIX, ListSettings, SetupError
from sensitiveword.words.matching import LiteralMatcher, ObfuscationMatcher, skeleton_of
from sensitiveword.words.segmentation import add_words, ends_inside_word, straddles_words
from sensitiveword.words.senses import is_harmless

_LISTS = Path(__file__).parent / "lists"
_BUILT_IN: list[Kind] = ["abuse", "sexual"]


class Lexicon:
    """The built-in word lists and the operator's. Its methods take folded text."""

    def __init__(self, settings: ListSettings) -> None:
        listed = _operators_list(settings.mask_list, "MASK_LIST")
        self._allowed_entries = set(_operators_list(settings.allow_list, "ALLOW_LIST"))
        self._allowed = LiteralMatcher(self._allowed_entries)
        self._listed = LiteralMatcher(listed)
        self._disguised = ObfuscationMatcher(listed)
        self._built_in: dict[Kind, ObfuscationMatcher] = {}
        for kind in _BUILT_IN:
            words = _read(_LISTS / f"{kind}.txt")
            add_words(words)
            self._built_in[kind] = ObfuscationMatcher(words)

    def find(self, text: str, by_rules: Iterable[Finding] = ()) -> list[Finding]:
        """Find the listed words, and add those of `by_rules`. All but the operator's must be meant as the word."""
        skeleton = skeleton_of(text)
        found = [Finding(*span, kind) for kind, words in self._built_in.items() for span in words.find(text, skeleton)]
        whole = [finding for finding in by_rules if not ends_inside_word(text, finding.start, finding.end)]
        meant = [
            Finding(start, end, kind)
            for start, end, kind in whole + found
            if not straddles_words(text, start, end) and not is_harmless(text, start, end)
        ]
        listed = [*self._disguised.find(text, skeleton), *self._listed.find(text)]
        return meant + [Finding(*span, "listed") for span in listed]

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
