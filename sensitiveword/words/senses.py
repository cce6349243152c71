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


_PEOPLE = (
    r"\b(?:you|u|ur|your|hes?|shes?|him|they|i|im|me|team|guys?|players?|report\w*|lol|gg|ez|wtf|noobs?|f\w*ck\w*)\b"
)
# A noun follows one of these, so a word after any other can be a verb.
_NOT_BEFORE_A_NOUN = (
    r"\b(?!(?:an?|the|th[eo]se|this|my|our|some|such|so|of|with|for|is|are|r|was|were|be|like|what|full|stupid|dumb) )"
    r"(?!^that )[a-z]{2,} "
)
_OBJECT = r" (?!(?:is|are|was|and|or|in|on|at|as|like|who|can|cant|dont|go|pls|please)\b)[a-z]{3}"
_ANIMALS = (
    r"\b(?:birds?|nest\w*|feeders?|garden|sparrows?|finch\w*|robins?|hens?|crow(?:s|ed|ing)|farm\w*|dogs?|pupp\w+|pups|"
    r"litter|breed\w*|kennel|whelp\w*|kittens?|purr\w*|meow\w*|lizards?|toads?|turtles?|beaks?|scales|hoo(?:f|ves))\b"
)

_SENSES = [
    _Sense("retard(?:s|ed)?", _NOT_BEFORE_A_NOUN, _OBJECT, unless=_PEOPLE),
    _Sense("retard(?:s|ed)?", after=r" (?:\w+ )?(?:growth|ignition|timing|potentials?|development|spread)\b"),
    _Sense("retard", r"\b(?:can|could|may|might|will|would|to|not|helps?) ", " (?:the|your|its|their|his|her|our) "),
    _Sense("retarded", after=" by ", unless=_PEOPLE),
    _Sense("chinks?", after=r" (?:in|of|between)\b", unless=r"\b(?:you|u|these|those)\b"),
    _Sense("chinks?", topic=r"\b(?:light|armou?r|curtains?|glasses|coins)\b"),
    _Sense("pussy", after=r"[ -](?:cats?|willows?|riot|foot\w*)\b"),
    _Sense("tits", before=r"\b(?:blue|great|coal|marsh|willow|crested|tailed) ", unless=r"\b(?:you|u|your|her|she)\b"),
    _Sense(r"bitch(?:es)?|tits|pussy|horny|\w+ cock", topic=_ANIMALS, unless=_PEOPLE),
    _Sense("horny", after=r" (?:toads?|layers?|plates?|skin|shells?|tissue|coral)\b"),
    _Sense("spic", after=r"[ -](?:and|n)[ -]span"),
    _Sense("fags?", topic=r"\b(?:fag ends?|smok\w+|packet|cigarettes?|ash)\b", unless=r"\b(?:you|u|ur)\b"),
    _Sense("trann(?:y|ies)", topic=r"\b(?:gears?|clutch|fluid|engine|truck|radio)\b"),
    _Sense("nudes", topic=r"\b(?:paint\w*|gallery|museum|sculpt\w+|artists?|palette|shades)\b", unless=r"\bsend\b"),
    _Sense("orgy", after=r" of\b"),
    _Sense("porn", before=r"\bfood "),
    _Sense("ha(?:ve|d|ving) sex", after=r"[ -](?:chromosomes?|education|ed|hormones?|cells|differences|linked)\b"),
    _Sense("white trash", after=r" (?:cans?|bags?|bins?)\b"),
    _Sense("jack off", before=r"\b(?:the|a) "),
    _Sense("nigger", before=r"\bs"),
    # 他妈 is also "his mother", after a verb or a preposition, or before what a mother has.
    _Sense("他妈的", "(?:[是给用拿听借和跟了在到]|按照?|因为)", r"(?!什么|啥|谁|怎|[一真太不])\w"),
    _Sense("他妈的", after="话|手机|电话|生日|名字|同意"),
    _Sense("你妈逼", after="[你着我他她]"),
    _Sense("日你妈", before=r"\d"),
    _Sense("去你妈", after="[家那]"),
    _Sense("打炮", after="[弹台塔]"),
    _Sense("打炮", topic="象棋|[车马]|将军|阵地|演习"),
    _Sense("内射", before="[区室线]"),
    _Sense("智障", after="人士|儿童|者|学[生校]"),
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
    sentence = before + text[start:end] + after
    return any(
        re.search(f"(?:{sense.before})$", before)
        and re.match(sense.after, after)
        and re.search(sense.topic, sentence)
        and not re.search(sense.unless, sentence)
        for sense in senses
    )
