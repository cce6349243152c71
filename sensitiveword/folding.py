"""Text as the rules read it, with the way back to what was typed."""

import unicodedata
from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Folded:
    text: str
    origins: list[int]
    """For each character, its offset in the original."""

    def original_span(self, start: int, end: int) -> tuple[int, int]:
        return self.origins[start], self.origins[end - 1] + 1


def fold(text: str) -> Folded:
    """Lower case, ordinary width, one kind of dash and digit, and nothing invisible."""
    characters: list[str] = []
    origins: list[int] = []
    for offset, typed in enumerate(text):
        for character in unicodedata.normalize("NFKD", typed).lower():
            category = unicodedata.category(character)
            if category in ("Cf", "Mn", "Me"):
                continue
            characters.append("-" if category == "Pd" else str(int(character)) if category == "Nd" else character)
            origins.append(offset)
    return Folded("".join(characters), origins)
