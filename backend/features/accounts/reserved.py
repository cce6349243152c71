"""Names that no user may take, because others would mistake that user for the site or its staff."""

import string

from games.catalog import GAMES

_HOUSE_BOTS = {name.replace("-", "") for game in GAMES.values() for name in game.house} | {"house"}
_HEROES_ZH = "霰弹手", "驯兽师", "铁拳", "疾风"
_HOUSE_BOTS_ZH = {"简单", "中等", "困难", "冠军", "内置", *_HEROES_ZH, *(f"简单{hero}" for hero in _HEROES_ZH)}
_BOT_TITLES = {level + bot for level in _HOUSE_BOTS | _HOUSE_BOTS_ZH for bot in ("bot", "机器人")}
_STAFF = {
    *("admin", "administrator", "moderator", "operator", "staff", "support", "official", "root", "teacher"),
    *("管理员", "站点管理员", "服务器管理员", "系统管理员", "站长", "版主", "客服", "官方", "工作人员", "老师", "教师"),
}
_SITE = {
    *("kingofbots", "system", "systemnotices", "server", "announcement", "bot", "you"),
    *("系统", "系统消息", "服务器", "公告", "机器人", "你"),
}
_DELETED = {"deleted", "deletedaccount", "deleteduser", "已注销", "已注销的账号", "已注销账号", "已注销用户"}
_RESERVED = {*_HOUSE_BOTS, *_HOUSE_BOTS_ZH, *(f"house{name}" for name in _HOUSE_BOTS), *_STAFF, *_SITE, *_DELETED}
# Letters of other alphabets that pass for Latin ones. Case matters: the Greek Ν is drawn like N, but ν like v.
_TO_LATIN = {
    **str.maketrans("АВСЕԌНҺІӀКМОРЅТѴУҮаЬьсԁеһікӏмпоргѕтѵуү", "ABCEGHHIIKMOPSTVYYabbcdehiklmnoprstvyy"),  # Cyrillic
    **str.maketrans("ΑΒΕϜΗΙΚΜΝΟΡΤΥΖαικηορτυνγ", "ABEFHIKMNOPTYZaiknoptuvy"),  # Greek
    **str.maketrans("ՕՏՍհոօսɑɡı", "OSUhnouagi"),  # Armenian, and rare Latin letters
}


def with_latin_letters(name: str) -> str:
    """Return the name with Latin letters in place of their look-alikes."""
    return name.translate(_TO_LATIN)


def is_reserved(key: str) -> bool:
    """Whether a name's key is reserved, ignoring spaces and punctuation."""
    letters = "".join(filter(str.isalnum, key))
    # Several house bots of one kind are told apart by a number.
    return letters in _RESERVED or letters.rstrip(string.digits) in _BOT_TITLES
