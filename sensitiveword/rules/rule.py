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
    """Every repeat in a pattern is bounded. Patterns are ASCII ones, so \\b holds between 电话 and a digit."""

    kind: Kind
    value: str
    """What is masked."""
    lead: str = ""
    """What must come just before it."""
    tail: str = ""
    """What must come just after it."""
    accepts: Callable[[str], bool] = bool
    unless_after: str = ""
    """Wording which, just before the match, shows it to be harmless."""
    unless_near: str = ""
    """Likewise, anywhere near it in the same sentence."""

    @cached_property
    def _pattern(self) -> re.Pattern[str]:
        return re.compile(f"(?:{self.lead})(?P<value>{self.value})(?={self.tail})", re.ASCII)

    def find(self, text: str) -> Iterator[Finding]:
        for found in self._pattern.finditer(text):
            if self.accepts(found["value"]) and not self._excused(text, *found.span()):
                yield Finding(*found.span("value"), self.kind)

    def _excused(self, text: str, start: int, end: int) -> bool:
        before = re.split("[.!?] |[。!?\n]", text[max(0, start - _CONTEXT) : start])[-1]
        after = re.split("[.!?] |[。!?\n]", text[end : end + _CONTEXT])[0]
        if self.unless_after and re.search(f"(?:{self.unless_after})$", before, re.ASCII):
            return True
        return bool(self.unless_near and re.search(self.unless_near, before + text[start:end] + after, re.ASCII))


def digit_count(fewest: int, most: int) -> Callable[[str], bool]:
    return lambda value: fewest <= sum(map(str.isdigit, value)) <= most
