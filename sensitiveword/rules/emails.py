"""Rules for e-mail addresses: plain, disguised, percent-encoded and in other scripts."""

import re
from collections.abc import Iterator

from sensitiveword.masking import Finding
from sensitiveword.rules.chinese_names import is_chinese_name
from sensitiveword.rules.rule import Rule

# Alphabets that put spaces between words: Latin, Greek, Cyrillic, Armenian, Hebrew, Arabic and Indic.
_LETTERS = r"a-z\u00df-\u00f6\u00f8-\u0dff"
_MAILBOX = rf"(?<![{_LETTERS}\d])[{_LETTERS}\d_][{_LETTERS}\d._%+'-]{{0,63}}"
_LABEL = rf"[{_LETTERS}\d-]{{1,63}}"
_DISGUISED_AT = r" ?(?:[\[({<] ?(?:at|@) ?[\])}>]|艾特|#) ?| ?@ | @"
_DISGUISED_DOT = r" ?[\[({<] ?(?:dot|\.) ?[\])}>] ?| dot | ?点 ?"
_TLD = r"(?:com|net|org|edu|gov|cn|io|uk|de|me)\b"
_PROVIDER = r"(?:gmail|hotmail|outlook|yahoo|icloud|foxmail|qq|163|126)"
# A link within a link is encoded twice, which turns % into %25.
_PERCENT = "%(?:25)?"
_ENCODED_MAILBOX = rf"(?:[a-z\d._+-]|{_PERCENT}(?:2[bde]|5f|[89a-f][a-f\d])){{1,64}}+"
_AFTER_DELIMITER = r"(?<![a-z\d%._+-])|(?<=%[2-7][a-f\d])(?<!%25)|(?<=%25[2-7][a-f\d])"
_CJK = r"[\u3041-\u30ff\u4e00-\u9fff\uac00-\ud7a3]"
# Stricter than for other addresses, because 谢谢@john.doe is a mention.
_CJK_DOMAIN = (
    rf"(?:(?:{_LABEL}|{_CJK}{{1,12}})\.){{1,4}}"
    r"(?:(?:com|net|org|edu|gov|info|example|[a-z]{2})(?![a-z\d])|中国|公司|网络|网址|香港|台湾|在线|测试|广告)"
)
_CJK_ADDRESS = re.compile(rf"(?P<words>{_CJK}{{0,12}}+)(?P<rest>(?<![a-z\d])[a-z\d._+-]{{0,64}}+)@{_CJK_DOMAIN}")
_UP_TO_MAILBOX = re.compile(r".*(?:邮箱|邮件|地址|联系|发送|抄送|或者|以及|[给是为到至找或和与用往即的发问])(?=..)")
_ABOUT_A_DOMAIN = re.compile(r"(?:邮箱|后缀|域名|结尾|[给是到用以的带加])$")

RULES = [
    Rule("email", rf"{_MAILBOX}@(?:{_LABEL}[.。]){{1,6}}[{_LETTERS}]{{2,24}}"),
    Rule("email", rf"{_MAILBOX}(?:{_DISGUISED_AT}|@)(?:{_LABEL}(?:{_DISGUISED_DOT}| ?\. ?)){{1,4}}{_TLD}"),
    Rule("email", rf"{_MAILBOX}(?: dot [a-z\d]{{1,30}})? at (?:{_LABEL}(?:{_DISGUISED_DOT})){{1,4}}{_TLD}"),
    Rule("email", rf"{_MAILBOX} at {_PROVIDER}\.com\b"),
    Rule(
        "email",
        rf"{_ENCODED_MAILBOX}{_PERCENT}40(?:{_LABEL}(?:\.|{_PERCENT}2e)){{1,6}}[a-z]{{2,24}}",
        _AFTER_DELIMITER,
    ),
]


def find_chinese_emails(text: str) -> Iterator[Finding]:
    """Find addresses with Chinese characters in them, where no space need show the start of the address."""
    for found in _CJK_ADDRESS.finditer(text) if "@" in text else ():
        words, rest = found["words"], found["rest"]
        mailbox = _mailbox_in(words)
        if rest and not (is_chinese_name(mailbox) and re.fullmatch(r"\d{1,4}|[._].+", rest)):
            mailbox = ""
        if mailbox or rest:
            yield Finding(found.end("words") - len(mailbox), found.end(), "email")


def _mailbox_in(words: str) -> str:
    """Return the end of the words that belongs to the address after them."""
    if is_chinese_name(words):
        return words
    if _ABOUT_A_DOMAIN.search(words):
        return ""
    words = _UP_TO_MAILBOX.sub("", words, count=1)
    endings = (words[-size:] for size in (4, 3, 2))
    return next(filter(is_chinese_name, endings), words if len(words) <= 4 else words[-2:])
