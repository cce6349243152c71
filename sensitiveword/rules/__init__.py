"""Regular-expression rules for what has a known format or wording. They read folded text, in linear time."""

from collections.abc import Iterable, Iterator

from sensitiveword.masking import Finding
from sensitiveword.rules import contacts, credentials, emails, facts, hostility, numbers
from sensitiveword.rules.spelled_numbers import find_spelled_numbers

# Where two match the same characters, the earlier names the kind.
_PRIVATE = [*credentials.RULES, *emails.RULES, *contacts.RULES, *numbers.RULES, *facts.RULES]


def find_private(text: str) -> Iterator[Finding]:
    for rule in _PRIVATE:
        yield from rule.find(text)
    yield from emails.find_chinese_emails(text)
    yield from find_spelled_numbers(text)


def find_hostile(text: str, tagged: Iterable[Finding] = ()) -> Iterator[Finding]:
    """Find threats, which may be aimed at any of the names in `tagged`."""
    characters = list(text)
    for start, end, kind in tagged:
        if kind == "name":
            characters[start:end] = hostility.NAMED * (end - start)
    anonymous = "".join(characters)
    for rule in hostility.RULES:
        yield from rule.find(anonymous)
