"""Finds the name of a computer's user in home paths and shell prompts."""

import re
from collections.abc import Iterator

from sensitiveword.masking import Finding
from sensitiveword.rules.rule import HAN
from sensitiveword.words.matching import LiteralMatcher

_SLASH = r"(?:[\\/]{1,4}|%5c|%2f)"
_DRIVE = r"(?<![a-z])[a-z](?::|%3a|\$)"
_HOMES = (
    rf"(?:{_DRIVE}{_SLASH}(?:users|documents and settings|用户)|"
    # Not after a host or a folder, since example.org/users/42 and src/home/index.js are no home paths.
    rf"(?:(?<![a-z\d_.~/\\)}}\]-])|(?<=file://)|(?<=file://localhost)|(?<= -[il])|/mnt/[a-z]|/cygdrive/[a-z]|"
    rf"(?<!\w)/(?:[a-z]|var|usr|export|data|system/volumes/data)|wsl(?:\$|\.localhost){_SLASH}[\w.-]{{1,30}})"
    rf"{_SLASH}(?:home|(?-i:Users)|run/media)){_SLASH}"
)
_WORD = r"\w(?:[\w.'-]|%(?!5c|2f)[a-f\d]{2}){0,100}"
_HOME_PATH = re.compile(
    rf"{_HOMES}(?P<user>{_WORD}(?:~\d|(?:\\? {_WORD}){{0,3}}(?=\\|%5c|%2f|[>\"])|"
    rf"(?:\\? (?-i:(?![a-z])){_WORD}){{0,3}}(?=/))|"
    rf"[a-z\d](?:[a-z\d_.-]{{0,30}}[a-z\d])?(?: (?-i:[A-Z][a-z]{{1,20}})(?=\n|$))?|{HAN}{{1,3}})",
    re.IGNORECASE,
)
_LOGIN = r"[\w.-]{1,32}"
_PROMPTS = [
    re.compile(pattern)
    for pattern in (
        rf"(?<![\w.-])(?P<user>{_LOGIN})[@㉿](?P<host>[\w-]{{1,63}})"
        r"(?:: ?[~/]| (?:MINGW|MSYS|UCRT)| [^\s@]{1,60} ?(?:\][$#]|[%$#](?!\S))| ~|\)-\[|'s password|:\S{0,60}[$#])",
        rf"(?m)^(?:\(\w{{1,20}}\) )?(?P<host>[\w-]{{1,63}}):[^\s:]{{1,60}} (?P<user>{_LOGIN})\$(?!\S)",
        rf"\b(?:ssh|sftp) (?:-\w \S{{1,60}} ){{0,3}}(?P<user>{_LOGIN})@(?P<host>[\w-]{{1,63}})",
    )
]
_OWNER_OF_HOST = re.compile(r".+?(?=(?:s-|de-?|-)(?:MacBook|MBP|iMac|Mac-|Air|PC|[Ll]aptop|[Dd]esktop))")
_NOBODY = re.compile(
    r"public|shared|default(?: user)?|all users|guest|admin(?:istrator)?|root|runner(?:admin)?|runner~1|user(?:name)?|"
    r"your.?(?:user)?name|name|you|me|ubuntu|debian|kali|pi|ec2-user|vagrant|node|app|git|jenkins|travis|circleci|"
    r"vscode|codespace|jovyan|linuxbrew|docker|www(?:-data)?|bot|kob|sandbox|student|test|dev|build|公用|"
    r".*\.(?:html?|php|jsp|js|vue|py|txt)",
    re.IGNORECASE,
)


def find_account_names(text: str) -> Iterator[Finding]:
    """Find them in folded text that keeps its case. They are also masked where they recur, as in a file listing."""
    prompts = [found for pattern in _PROMPTS for found in pattern.finditer(text)]
    spans = [found.span("user") for found in (*_HOME_PATH.finditer(text), *prompts)]
    spans += [owner.span() for found in prompts if (owner := _OWNER_OF_HOST.match(text, *found.span("host")))]
    spans = [(start, end) for start, end in spans if not _NOBODY.fullmatch(text, start, end)]
    if spans:
        spans += LiteralMatcher({text[start:end] for start, end in spans if end - start > 3}).find(text)
    return (Finding(start, end, "name") for start, end in spans)
