"""Tells from its context whether a listed word has its harmless sense."""

import re
from typing import NamedTuple

_CONTEXT = 60
_SENTENCE_END = re.compile(r"[.!?] |[。!?\n]")


class _Sense(NamedTuple):
    """A harmless sense, with patterns for the text just before, just after and anywhere in the same sentence."""

    word: str
    before: str = ""
    after: str = ""
    topic: str = ""
    unless: str = "(?!)"


_PEOPLE = r"\b(?:you|u|ur|your|hes?|shes?|him|they|i|im|me|team|guys?|girls?|players?|report\w*|lol|gg|ez|wtf|noobs?)\b"
# After these no word has its harmless sense.
_NAME_CALLING = re.compile(
    r"(?:\b(?:stupid|dumb|dirty|filthy|ugly|fat|useless|total|absolute|f\w*ck\w*|so|being|you|u|ur|"
    r"(?:what|such|(?:you|u) ?(?:'?re|are|r)|s?he(?:'?s| is)) an?) |你(?:这?个|[就真]?是个?))$"
)
# A noun follows one of these, so a word after any other can be a verb.
_NOT_BEFORE_A_NOUN = (
    r"\b(?!(?:an?|the|th[eo]se|this|my|our|some|such|of|with|for|is|are|r|was|were|be|like|what|full) )"
    r"(?!^that )[a-z]{2,} "
)
_PROCESS = (
    r"\b(?:growth|ignition|timing|potentials?|develop\w+|spread|progress|ag[e]?ing|decay|healing|spoilage|ripening|"
    r"\w+[sz]ation|oxidation|corrosion|evaporation|ferment\w+|germination|reactions?|yeast|dough|rust|flames?|fires?|moisture|"
    r"loss)\b"
)
_BIRDS = r"\b(?:birds?|nest\w*|feeders?|sparrows?|finch\w*|robins?|hens?|crow(?:s|ed|ing)|beaks?)\b"
_DOG_BREEDING = r"\b(?:pupp\w+|pups|litter|breed\w*|kennel|whelp\w*|spayed)\b"
_BELONGINGS = (
    "电脑|[账帐]号|微信|邮箱|[钱车卡包书房家店]|公司|单位|朋友|同事|学生|照片|衣服|意[见思]|建议|要求|主意|帮助|照顾"
)

_SENSES = [
    _Sense("retard(?:s|ed)?", _NOT_BEFORE_A_NOUN, r" \w", _PROCESS, unless=_PEOPLE),
    _Sense("retard(?:s|ed)?", after=rf" (?:\w+ )?{_PROCESS}"),
    _Sense("retard(?:s|ed)", _NOT_BEFORE_A_NOUN, " (?:the|its|their) ", unless=_PEOPLE),
    _Sense("retard", r"\b(?:can|could|may|might|will|would|to|not|helps?) ", r" [a-z]{3}"),
    _Sense("retarded", after=" by ", unless=_PEOPLE),
    _Sense("chinks?", after=r" (?:in|of|between)\b", unless=r"\b(?:you|u|th[eo]se|th(?:is|at) chink)\b"),
    _Sense("chinks?", r"\b(?:an?|the|every|tiny|narrow) ", topic=r"\b(?:light|armou?r|curtains?)\b", unless=_PEOPLE),
    _Sense("pussy", after=r"[ -](?:cats?|willows?|riot|foot\w*)\b"),
    _Sense("pussy", topic=r"\b(?:kittens?|purr\w*|meow\w*)\b", unless=_PEOPLE),
    _Sense("tits", before=r"\b(?:blue|great|coal|marsh|willow|crested|tailed) ", unless=r"\b(?:you|u|your|her|she)\b"),
    _Sense(r"tits|\w+ cock", topic=_BIRDS, unless=rf"{_PEOPLE}|\b(?:my|her|nice|suck\w*)\b"),
    _Sense("bitch(?:es)?", topic=_DOG_BREEDING, unless=rf"{_PEOPLE}|\bth(?:is|at) bitch"),
    _Sense("horny", after=r" (?:toads?|layers?|plates?|skin|shells?|tissue|coral)\b"),
    _Sense("spic", after=r"[ -](?:and|n)[ -]span"),
    _Sense("fags?", after=r" (?:ends?|packets?|breaks?)\b"),
    _Sense("fags?", before=r"\b(?:(?:smok\w+|lit|light) a|pack(?:et)? of) "),
    _Sense("trann(?:y|ies)", topic=r"\b(?:gears?|clutch|fluid|engine|transistor)\b", unless=_PEOPLE),
    _Sense("nudes", topic=r"\b(?:paint\w*|museum|sculpt\w+|palette)\b", unless=r"\b(?:send|show|want|your|ur)\b"),
    _Sense("orgy", after=r" of (?:violence|destruction|spending|colou?rs?|killing|looting|self-)"),
    _Sense("porn", before=r"\bfood "),
    _Sense("ha(?:ve|d|ving) sex", after=r"[ -](?:chromosomes?|education|ed|hormones?|cells|differences|linked)\b"),
    _Sense("white trash", after=r" (?:cans?|bags?|bins?)\b"),
    _Sense("jack off", before=r"\b(?:the|a) "),
    _Sense("nigger", before=r"\bs"),
    # 他妈 is also "his mother", before what a mother has.
    _Sense("他妈的", "(?:[是给用拿听借和跟了在到]|按照?|因为)", _BELONGINGS),
    _Sense("他妈的", after="话|手机|电话|生日|名字|同意"),
    _Sense("你妈逼", after="[你着我他她]"),
    _Sense("日你妈", before=r"月\d{1,2}"),
    _Sense("去你妈", after="[家那]"),
    _Sense("打炮", after="[弹台塔]"),
    _Sense("打炮", topic="象棋|[跳上]马|出车|将军|阵地|演习"),
    _Sense("内射", before="[区室线]"),
    _Sense("智障", after="人士|儿童|者|学校"),
    _Sense("奶子", before="[马牛羊椰酸]"),
    _Sense("肉棒", before="[鸡蟹牛鱼猪]"),
    _Sense("沙比", after="[尔利亚娜拉]"),
    _Sense("尼哥", before="[托东印悉索肯罗]"),
    _Sense("自慰", before="聊以|聊可|足以"),
    _Sense("弱智", after="能(?!不|别)"),
    _Sense("滚蛋", after="[汤糕]"),
]


def is_harmless(text: str, start: int, end: int) -> bool:
    """Return whether the listed word at this range of the folded text is used in a harmless sense."""
    senses = [sense for sense in _SENSES if re.fullmatch(sense.word, text[start:end])]
    if not senses:
        return False
    before = _SENTENCE_END.split(text[max(0, start - _CONTEXT) : start])[-1]
    after = _SENTENCE_END.split(text[end : end + _CONTEXT])[0]
    if _NAME_CALLING.search(before):
        return False
    sentence = before + text[start:end] + after
    return any(
        re.search(f"(?:{sense.before})$", before)
        and re.match(sense.after, after)
        and re.search(sense.topic, sentence)
        and not re.search(sense.unless, sentence)
        for sense in senses
    )
