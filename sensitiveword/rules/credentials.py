"""Rules for passwords, codes and keys."""

import re

from sensitiveword.rules.rule import Rule

_PASSWORD = r"密码|口令|(?<![a-z])(?:pass(?:word|wd|code|phrase)|pwd?|pass(?=:))"
_KEY = r"密钥|秘钥|令牌|(?<![a-z])(?:(?:api|access|secret|private|licen[cs]e)[ _-]?key|secret|token)"
_CODE = r"验证码|校验码|安全码|取件码|\b(?:pin|otp|cv[vc]2?|(?:pin|verification|security|login|door|access|2fa) code)"
_OF_WHAT = r"(?: (?:for|to|of|on)(?: [\w.@'-]{1,30}){1,3}?)?"
_IS = (
    r"(?:['\"]? ?[:=]|[就还]?是|(?:[修更]?改|设置?|重置|换)?[为成]|"
    r" is now| is| was|'s| (?:changed |reset |set )?to):? {0,3}"
)
_ASCII_VALUE = r"[!-~]{2,127}[!#-&*+/-:=@-Z^-z~]"
# What people say about a password, and what programs put in its place.
_NOT_A_PASSWORD = re.compile(
    r"wrong|right|(?:in)?correct|(?:in)?valid|weak|strong|short|long|safe|(?:in)?secure|secret|private|empty|blank|"
    r"missing|optional|mandatory|necessary|important|fine|good|bad|easy|hard|simple|different|same|mine|yours|here|"
    r"there|below|above|what|that|this|unknown|forgotten|stolen|hidden|lost|gone|okay|case-sensitive|anyone|someone|"
    r"them|\w{3,}(?:ed|ing)|string|secretstr|bytes|none|null|true|false|password|pwd|\*+"
)


def _looks_like_secret(value: str) -> bool:
    """Return whether the value has a digit or a sign, and is not an expression or a placeholder."""
    is_code = re.search(r"^[$<{%]\D|\w[(\[]|^[a-z_]+(?:\.[a-z_]+)+$|^\*+$|://", value)
    return not is_code and bool(re.search(r"[\d!@#$%^&*+]", value))


def _may_be_password(value: str) -> bool:
    return not _NOT_A_PASSWORD.fullmatch(value)


RULES = [
    Rule("secret", r"-----begin [a-z ]{0,20}private key-----[\w+/=\s\\]{16,7000}(?:-----end [a-z ]{0,31}-----)?"),
    Rule(
        "secret",
        r"\b(?:[sr]k[-_][\w-]{16,250}|gh[pousr]_\w{20,250}|github_pat_\w{20,250}|glpat-[\w-]{20,60}|hf_\w{30,60}|"
        r"xox[abprs]-[\w-]{10,200}|a[ks]ia[a-z\d]{16}\b|aiza[\w-]{35}|ltai[a-z\d]{12,24})",
        accepts=lambda value: any(map(str.isdigit, value)) or value.startswith(("akia", "gh")),
    ),
    Rule("secret", r"(?<![\w-])eyj[\w-]{8,500}\.[\w-]{8,4000}\.[\w-]{8,1400}"),
    Rule("secret", r"[\w.+/=~-]{16,2000}", r"\bbearer |authorization: basic ", accepts=_looks_like_secret),
    Rule("secret", r"[^\s/@]{1,128}", r"://[^\s/:@]{0,64}:", "@"),
    Rule(
        "secret",
        r"[^'\"\n]{3,128}",
        rf"(?:{_PASSWORD}){_OF_WHAT}(?:{_IS}| ?)['\"](?![ :,)\]])",
        "['\"]",
        _may_be_password,
    ),
    Rule("secret", r"[^'\"\s]{8,500}", rf"(?:{_KEY}){_IS}['\"]", "['\"]"),
    Rule(
        "secret",
        r"(?![\"'])" + _ASCII_VALUE,
        rf"(?:{_PASSWORD})(?:{_OF_WHAT}{_IS}| |(?<=[码令]))",
        accepts=_looks_like_secret,
    ),
    Rule("secret", r"[\w+/=.-]{7,500}[\w=]", rf"(?:{_KEY})(?:{_IS}| |(?<=[钥牌]))", accepts=_looks_like_secret),
    # A plain word counts only if the statement ends with it.
    Rule(
        "secret",
        r"[a-z][\w-]{3,63}",
        rf"(?:{_PASSWORD}){_OF_WHAT}(?: ?: ?|=| is:? | was |[是为成]:? ?|改[成为])",
        r"[.,;]? {0,3}(?:\n|$)|[.,] |,? ?[^ -~]| (?:and|but|so|if)\b",
        _may_be_password,
    ),
    Rule("secret", r"\d{3,8}", rf"(?:{_CODE})(?: number|码)?(?:{_IS}|(?<!pin) ?| (?=\d{{4}}))", r"(?!\d)"),
]
