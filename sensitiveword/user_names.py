"""How a user name is read: its words may be run together, and some rude words are also personal names."""

import re

from sensitiveword.folding import fold
from sensitiveword.masking import Finding

_CAMEL_CASE_BOUNDARY = re.compile("(?<=[a-z])(?=[A-Z])")
CAMEL_CASE_WORD = re.compile("(?<=[a-z])[A-Z][a-z]+|(?<![A-Za-z])[A-Za-z][a-z]++(?=[A-Z])")
_PUNCTUATION = re.compile(r"[-_.·]")
# Names in Cantonese, Arabic, English, French and German, and initials.
_NAMES = {"fuk", "fuq", "shabi", "fagg", "titts", "twatt", "fagot", "fuker", "fuken", "fukin", "kys", "rnm", "nmb"}
# Names in Thai, Korean, Samoan, Spanish and German, which are taken for names only beside another.
_PARTS_OF_NAMES = {"porn", "poorn", "gook", "paki", "pakki", "moron", "horny", "wank"}
_NOT_NAMES = re.compile(
    r"an?|the|i|im|u|ur|you|your|my|me|is|are|it|off|this|all|no|go|big|hot|free|bad|dirty|stupid|dumb|super|xx+|"
    r"(?:king|queen|lord|god|master|boy|girl|guy|man|kid|teen|mom|fan|addict|star|hub|site|video|bot|snake|face|"
    r"(?:lov|hat)er?|(?:kill|slay|watch|hunt|enjoy|play|gam)(?:er)?)s?"
)
_RUN_TOGETHER = re.compile(
    r"asshole|(?<![aeiou])bitch|bitch(?=[a-z]{3})|(?<!s)cunt|slut(?!s[kc]|z|er)|whore|retard(?!ant)|"
    r"pussy(?! ?(?:cat|willow))|idiot|hitler|(?<![a-z])rapist|porn(?=king|addict|lover)|"
    r"\b(?:you|u) ?suck\b|\bpenis\b|kill ?all ?(?:jews|blacks|gays|muslims|women)|我是你[爹爸]"
)


def readings(user_name: str) -> tuple[str, str]:
    """Return the folded name as it stands, and split into words at capitals and punctuation."""
    return fold(user_name).text, fold(_PUNCTUATION.sub(" ", _CAMEL_CASE_BOUNDARY.sub(" ", user_name))).text


def find_run_together(reading: str) -> list[Finding]:
    """Find the abuse that the word lists would miss for want of spaces or of a sentence."""
    return [Finding(*found.span(), "abuse") for found in _RUN_TOGETHER.finditer(reading)]


def can_be_a_name(word: str, reading: str) -> bool:
    """Return whether a rude word can be a personal name among the other words of this reading."""
    others = [other for other in re.findall(r"[^\W\d_]+", reading) if other != word]
    if any(map(_NOT_NAMES.fullmatch, others)):
        return False
    return word in _NAMES or (word in _PARTS_OF_NAMES and bool(others))
