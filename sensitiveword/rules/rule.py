"""The type of a pattern rule."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property

from sensitiveword.masking import Finding
from sensitiveword.models import Kind

HAN = "[\u4e00-\u9fff]"
_CONTEXT = 40


@dataclass(frozen=True)
class Rule:
    """A regular expression for a value to mask, with the context in which it counts.

    Every repeat in a pattern must be bounded. Patterns use re.ASCII, so \\b matches between 电话 and a digit.
    """

    kind: Kind
    value: str
    """The pattern of the text to mask."""
    prefix: str = ""
    """The pattern that must come just before the value."""
    suffix: str = ""
    """The pattern that must come just after the value."""
    accepts: Callable[[str], bool] = bool
    """A further check of the matched value."""
    unless_after: str = ""
    """A pattern that cancels the match if it comes just before it."""
    unless_near: str = ""
    """A pattern that cancels the match if it is near it in the same sentence."""

    @cached_property
    def _pattern(self) -> re.Pattern[str]:
        return re.compile(f"(?:{self.prefix})(?P<value>{self.value})(?={self.suffix})", re.ASCII)

    def find(self, text: str) -> Iterator[Finding]:
        for found in self._pattern.finditer(text):
            if self.accepts(found["value"]) and not self._is_exempt(text, *found.span()):
                yield Finding(*found.span("value"), self.kind)

    def _is_exempt(self, text: str, start: int, end: int) -> bool:
        before = re.split("[.!?] |[。!?\n]", text[max(0, start - _CONTEXT) : start])[-1]
        after = re.split("[.!?] |[。!?\n]", text[end : end + _CONTEXT])[0]
        if self.unless_after and re.search(f"(?:{self.unless_after})$", before, re.ASCII):
            return True
        return bool(self.unless_near and re.search(self.unless_near, before + text[start:end] + after, re.ASCII))


def digit_count(fewest: int, most: int) -> Callable[[str], bool]:
    return lambda value: fewest <= sum(map(str.isdigit, value)) <= most
