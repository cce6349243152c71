"""Messages that a game gives in both languages."""

from typing import Self


class Bilingual(str):
    """English text that carries its Chinese version."""

    chinese: str

    def __new__(cls, english: str, chinese: str = "") -> Self:  # Unpickling sets `chinese` afterwards.
        text = super().__new__(cls, english)
        text.chinese = chinese
        return text


def in_chinese(text: str) -> str:
    """Return the text's Chinese version, or the text itself if it has none."""
    return text.chinese if isinstance(text, Bilingual) else text
