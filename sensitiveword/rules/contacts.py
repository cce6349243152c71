"""Rules for contact details: messengers, network addresses and house numbers."""

import ipaddress
import re

from sensitiveword.rules.rule import HAN, Rule

_MESSENGERS = (
    r"微信|威信|薇信|[微薇v]x|v信|加[v微薇]|扣扣|企鹅号|钉钉|抖音号|微博号|小红书号|支付宝|"
    r"(?<![a-z])(?:wx|qq|wechat|weixin|telegram|tg|discord|skype|"
    r"snap(?:chat)?|insta(?:gram)?|ig|tiktok|twitter|kik|line id)"
)
_ID_WORD = r"(?:[账帐]?号码?|群号?| ?id| handle| name| username| tag| account)?"
_HANDLE = r"@?[a-z\d][\w.-]{2,30}[a-z\d_](?:#\d{4})?"
_NOT_A_URL = r"(?!https?:|www\.)"
_ZH_UNIT = r"(?:[a-z\d-]{1,5}(?:号楼|号院|单元|[号栋幢座层楼室弄]))"


def _is_network_address(value: str) -> bool:
    try:
        address = ipaddress.ip_address(value)
    except ValueError:
        return False
    # The length rules out slices such as [1::2].
    return not (address.is_loopback or address.is_unspecified or value.startswith("255.")) and len(value) >= 7


def _is_ipv6_address(value: str) -> bool:
    """Return whether it is an address. One that could be a name in C++, as Face::add, must start as those in use do."""
    could_be_code = re.fullmatch(r"(?:[a-f]\w*)?::[a-f]\w*", value) and not re.match(r"f[cd]\w\w:|fe80|ff0", value)
    return _is_network_address(value) and not could_be_code


def _looks_like_handle(value: str) -> bool:
    return bool(re.search(r"[\d_@#]|\.[a-z]", value)) and len(value) >= 5 and not value.endswith((".com", ".org"))


RULES = [
    Rule("messenger", r"\w{2,32}#\d{4}", r"\bdiscord\b[^\n#]{1,20}?\b", r"\b"),
    Rule("messenger", r"\bwxid_\w{5,30}|\b(?:t\.me|wa\.me|discord\.gg)/[\w+-]{3,40}"),
    Rule("messenger", _NOT_A_URL + _HANDLE, rf"(?:{_MESSENGERS}){_ID_WORD} ?(?:[:是为]|就是) {{0,2}}", r"\b"),
    Rule(
        "messenger",
        _NOT_A_URL + _HANDLE,
        rf"(?:{_MESSENGERS}){_ID_WORD}(?: is| at| as| me|[我吧呗啊哈搜加]|[-, ]){{0,4}}(?:\b|(?=@)|(?=\d))",
        r"\b",
        _looks_like_handle,
    ),
    Rule(
        "messenger",
        r"[a-z][\w-]{4,19}",
        r"(?:微信号|加我?微信|微信(?= [a-z]{6})|\bmy (?:wechat|skype|discord) id is) ?",
        r"\b",
    ),
    Rule(
        "ip",
        r"\d{1,3}(?:\.\d{1,3}){3}",
        r"(?<![\d.v])",
        r"(?!\d|\.\d)",
        _is_network_address,
        unless_after=r"(?:version|release|section|chapter|build|版本号?|==)(?: is|[:是为 ]){0,3}",
    ),
    Rule(
        "ip",
        r"(?:[a-f\d]{0,4}:){2,7}(?:[a-f\d]{1,4}|(?<=[a-f\d]{3}:):)",
        r"(?<![\w\[])|(?<=\[)(?<![\w\])]\[)",
        r"(?!\w|:[\w:])",
        _is_ipv6_address,
    ),
    Rule("ip", r"[a-f\d]{2}(?::[a-f\d]{2}){5}", r"(?<![\w:])", r"(?![\w:])"),
    # The tagger finds most addresses; these make sure of the house and flat numbers.
    Rule(
        "address", rf"{HAN}{{2}}(?:大[街道]|[路街巷]|胡同)\d{{1,5}}[号弄](?![线选球])(?:{HAN}{{0,6}}?{_ZH_UNIT}){{0,4}}"
    ),
    Rule("address", rf"\d{{1,3}}(?:号楼|[栋幢]){_ZH_UNIT}{{1,3}}(?:\d{{3,4}})?", r"\b"),
    Rule("address", r"\bp\.? ?o\.? box \d{1,6}"),
]
