"""Rules for phone, ID, card and plate numbers. A loose format counts only beside a keyword that says what it is."""

import re
from collections.abc import Callable

from sensitiveword.models import Kind
from sensitiveword.rules.rule import Rule, digit_count

_BEFORE, _AFTER = r"(?<!\d)(?<!\d\.)", r"(?!\d|\.\d)"
_GAP = r"(?: {0,2}[-.] {0,2}| {1,2})?"
_UP_TO_NUMBER = r"[^\d\n;。!?]{0,24}?\n?"
_GROUPS = r"\(?\d(?:[-. ()]{0,2}\d){5,19}"
_EXTENSION = r"(?: ?(?:x|ext\.? ?|转)\d{1,5})?"
_NO_DATE = r"(?!(?:19|20)\d\d[-.]\d\d?[-.]\d\d?(?!\d)|\d\d?[-.]\d\d?[-.](?:19|20)\d\d(?!\d))"
_NO_UNIT = r"(?! ?(?:(?:ms|times|points|steps|bytes|dollars)\b|[次元万]|毫秒))"
_SERIAL = r"[a-z]{0,4}-?\d(?:[- ]?\d|-?[a-z]){4,19}"
_PROVINCES = "京津沪渝冀豫云辽黑湘皖鲁新苏浙赣鄂桂甘晋蒙陕吉闽贵粤青藏川宁琼"
_CHINESE_PLATE = rf"[{_PROVINCES}] ?[a-z](?: ?[·.-] ?| )?[a-z\d]{{4,6}}[挂学警港澳]?"
HARMLESS_LABEL = (
    r"(?:订单|单号|编号|流水号|种子|时间戳|得分|分数|\b(?:order|tracking|invoice|isbn|seed|timestamp|score|serial))"
    r"(?:号|是|为| number| no\.?| id| is| was| of|[-:=# ]){0,5}"
)
_BIRTHDAY = r"(?:0[1-9]|1[0-2])(?:0[1-9]|[12]\d|3[01])"
RESIDENT_ID = rf"[1-8]\d{{5}}[ -]?(?:19|20)\d\d[ -]?{_BIRTHDAY}[ -]?\d{{3}}[\dx]"
PHONE_WORDS = (
    r"电话|手机|座机|致电|拨打|传真|热线|号码|联系|打给|回电|\b(?:tel|(?:tele|cell)?phone|mobile|cell|fax|desk|call(?:ed|ing)?|"
    r"dial|sms|whatsapp|landline|(?:text|ring|reach|contact|message) (?:me|us|him|her)|(?:my|his|her|our|new) number)\b"
)
_PHONE_WORDS_AFTER = (
    r"(?:(?:pls|plz|please|just|so) )?(?:(?:text|txt|call|ring|phone|message|msg|sms|whatsapp|contact) (?:me|us)|hmu|"
    r"hit me up|give me a (?:call|ring))\b|"
    r"(?:is|that'?s|this is) (?:my|his|her|our) (?:new )?(?:number|phone|cell|mobile)\b|"
    r"这?是我的?(?:电话|手机|号码)|(?:有事)?请?(?:联系我|打给我|给我打|打我电话|电话联系)"
)
_CARD_WORDS = (
    r"卡号|信用卡|储蓄卡|银行|[工建农招中]行|转账|汇款|打款|[转打汇]到|\b(?:card|cc|visa|mastercard|amex|maestro)\b"
)
_ACCOUNT_WORDS = r"[账帐][号户]|\b(?:bank account|account (?:number|no)|acct|routing number|sort code)\b"
_ID_WORDS = (
    r"身份证|证件号|护照|通行证|驾驶证|驾照|社保[号卡]|医保[号卡]|学号|工号|准考证|军官证|病历号|"
    r"\b(?:ssn|social security|passport|national insurance|(?:driver'?s?|driving) licen[cs]e|licen[cs]e (?:number|no)|"
    r"(?:student|employee|tax|national|patient) (?:id|number)|my id|id (?:number|card|no))\b"
)


def passes_luhn(value: str) -> bool:
    digits = [int(character) for character in reversed(value) if character.isdigit()]
    return sum(digits[::2] + [sum(divmod(2 * digit, 10)) for digit in digits[1::2]]) % 10 == 0


def _is_iban(value: str) -> bool:
    code = value.replace(" ", "")
    return int("".join(str(int(character, 36)) for character in code[4:] + code[:4])) % 97 == 1


def _is_phone_like(value: str) -> bool:
    """Return whether it has 9 to 14 digits and, unlike a list, no single digit after its first two groups."""
    return digit_count(9, 14)(value) and all(len(group) > 1 for group in re.findall(r"\d+", value)[2:])


def _is_plate(value: str) -> bool:
    """Return whether the value can be a Chinese plate. Plates have no I or O, which rules out 新iPhone5."""
    serial = re.sub(r"[· .-]", "", value)[2:]
    return len(serial) >= 5 and digit_count(1, 6)(serial) and not re.search("[io]", serial)


def _by_format(kind: Kind, shape: str, accepts: Callable[[str], bool] = bool) -> Rule:
    """Return a rule for a number that its format identifies, unless it is labelled as an order number or the like."""
    return Rule(kind, shape, _BEFORE, _AFTER, accepts, unless_after=HARMLESS_LABEL)


def _by_keyword(kind: Kind, words: str, shape: str, accepts: Callable[[str], bool] = bool) -> Rule:
    """Return a rule for a number that counts only after one of `words`."""
    return Rule(kind, _NO_DATE + shape, f"(?:{words}){_UP_TO_NUMBER}{_BEFORE}", _AFTER + _NO_UNIT, accepts)


_INTEGER_LIMIT = "214748364[78]|429496729[56]"
BARE_PHONE = _by_format(
    "phone",
    r"(?<![a-z])(?<!\d{3} )[2-9]\d\d ?[2-9]\d\d ?\d{4}(?![a-z]| \d{3})" + _NO_UNIT,
    lambda value: not re.fullmatch(_INTEGER_LIMIT, value),
)
"""A North American number with no word to say so. Only chat and titles have few other numbers of ten digits."""

RULES = [
    _by_format("id", RESIDENT_ID),
    _by_format("id", rf"[1-6]\d{{5}}[3-9]\d{_BIRTHDAY}\d{{3}}", lambda value: not passes_luhn(value)),  # The old form
    _by_format("id", r"(?<!-)(?!000|666)\d{3}-\d\d-\d{4}(?!-)"),
    _by_format("id", r"\b(?:[eg]\d{8}|e[a-hj-np-z]\d{7})\b"),  # Chinese passports
    _by_format("id", r"\b[a-z]{1,2}\d{6}\([\da]\)"),  # Hong Kong
    _by_format("id", r"\b[a-z]{2} \d\d \d\d \d\d [a-d]\b"),  # British national insurance
    _by_keyword("id", _ID_WORDS, rf"\b{_SERIAL}", digit_count(5, 20)),
    _by_format("card", r"[2-6]\d{14,18}|[2-6]\d{3}(?:[ -]\d{4}){3}[ -]\d{1,3}|3\d{3}[ -]\d{6}[ -]\d{4,5}", passes_luhn),
    _by_format("card", r"[2-6]\d{3}(?:[ -]\d{4}){3}", passes_luhn),
    _by_format("card", r"62\d{14,17}|62\d\d(?:[ -]\d{4}){3}(?:[ -]\d{1,3})?"),
    _by_format("card", r"\b[a-z]{2}\d\d(?:[a-z\d]{11,30}|(?: [a-z\d]{4}){2,7}(?: \d{1,3})?)\b", _is_iban),
    _by_keyword("card", _CARD_WORDS, _GROUPS, digit_count(12, 19)),
    Rule("card", r"\d{12,19}", _BEFORE, rf"{_AFTER}[^\d\n]{{0,30}}(?:{_CARD_WORDS})", passes_luhn),
    _by_format("phone", rf"(?:\(?(?:\+|00)?86\)?{_GAP})?1[3-9]\d{_GAP}\d{{4}}{_GAP}\d{{4}}"),
    # In a numbered list it looks like a fraction, but few fractions have just these eleven digits.
    Rule("phone", r"1[3-9]\d{9}", r"(?<![\w.=-])[1-9]\d?\.", _AFTER + _NO_UNIT, unless_after=HARMLESS_LABEL),
    _by_format("phone", r"0(?:10|2\d)\d{8}|0[3-9]\d{9,10}"),
    _by_format(
        "phone", rf"{_NO_DATE}(?<!\d[-:,])(?:\(0\d{{1,4}}\)[- ]?|0\d{{1,4}}[-. ])\d(?:[-. ]?\d){{5,11}}", _is_phone_like
    ),
    _by_format("phone", rf"(?:(?:\+|00)?1[-. ]?)?(?:\(\d{{3}}\)[- ]?|[2-9]\d\d[-.])\d{{3}}[-. ]\d{{4}}{_EXTENSION}"),
    _by_format("phone", r"(?<!\d )[2-9]\d\d \d{3} \d{4}(?! \d)|\(\d\d\) ?\d{3,5}[- ]\d{3,4}"),
    _by_format("phone", rf"\+{_GROUPS}{_EXTENSION}", digit_count(8, 20)),
    _by_keyword("phone", PHONE_WORDS, rf"{_GROUPS}{_EXTENSION}", digit_count(7, 20)),
    Rule("phone", _NO_DATE + _GROUPS, _BEFORE, r"[- (]{1,2}(?:office|fax|mobile|cell|home)\b", digit_count(7, 15)),
    Rule(
        "phone",
        _NO_DATE + _GROUPS,
        _BEFORE,
        rf"[-,.:! ]{{0,3}}(?:{_PHONE_WORDS_AFTER})",
        lambda value: _is_phone_like(value) or (value.isdigit() and digit_count(7, 8)(value)),
        unless_after=HARMLESS_LABEL,
    ),
    _by_keyword("card", _ACCOUNT_WORDS, _GROUPS, digit_count(6, 19)),
    Rule(
        "plate",
        _CHINESE_PLATE,
        suffix=r"(?![a-z\d])",
        accepts=_is_plate,
    ),
    Rule("plate", _CHINESE_PLATE, r"(?:车牌|牌照|车号|车辆)[^\n。]{0,8}?", r"(?![a-z\d])"),
    Rule(
        "plate",
        r"[a-z\d]{1,7}(?:[- ](?:[a-z]{0,3}\d[a-z\d]{0,4}|(?!and|was|the|but|for)[a-z]{3})){0,2}",
        r"(?:车牌号?码?|\b(?:licen[cs]e|number|registration) plate(?: number)?|\bplate (?:number|no\.?))"
        r"(?: is| was|[是为:# ]){1,4}",
        r"\b",
        digit_count(1, 7),
    ),
]
