"""Rules for threats, which depend on the words around them, and so fit no word list."""

from sensitiveword.rules.rule import HAN, Rule

NAMED = "\x01"
"""The placeholder for each character of a person's name. Folded text never contains it otherwise."""

_FAMILY = r"(?:whole |entire )?(?:family|mom|mum|mother|dad|father|parents|kids?|children|wife|husband|sister|brother)"
_PERSON = (
    rf"(?:you(?: all)?|u|ya|him|her(?= ?[.,!?\n]|$| (?:if|and|when|to\w+|with|after)\b)|"
    rf"(?:your|ur|his|her|their) {_FAMILY}|"
    r"(?:my|the|that|our) (?:teachers?|classmates?|principal|boss|neighbou?r)|"
    r"every(?:one|body) (?:at|in) \w{1,10} ?\w{0,10})"
    r"\b(?!'[sr])"
)
_PERSON = rf"(?:{_PERSON}|{NAMED}{{1,60}}(?![{NAMED}']))"
_INTENT = (
    r"\b(?:(?:i|we) ?(?:'?ll|will|shall|'?d|would|'?m|am|'?re|are)?(?: really| just)? ?"
    r"(?:going to|gonna|want to|wanna|about to|coming to|swear i'?ll|(?<=ll )|(?<=d ))|"
    r"imma |ima |gonna |let'?s |someone should )"
    r" ?(?:\w{1,9}ly |fucking |(?:find|come|go|track|hunt)(?: \w{1,10}){0,4} and )?"
)
_KILL = r"k[i1!*]ll"
_GAME = r"\b(?:snakes?|bots?|game|match|round|rematch|arena|royale|turn|move|respawn|level|lobby)\b"
_ZH_GAME = r"蛇|[这下上那本一][局把盘]|回合|游戏里|棋|机器人|\bbot\b|开局|对局|副本|复活"
_ZH_PERSON = (
    r"(?:[你他她]们?(?:的?(?:全家|一家|家人|父母|爸妈|孩子)|[爸妈])|[你他她]们?(?![们的]|那[条个只]|家的)|老师|同学)"
)
_ZH_NAMED = rf"{NAMED}{{1,20}}(?![{NAMED}的])"
_ZH_NO_THREAT = r"[不没别]会?[想要有能]?|[笑气吓累饿热急]|难道|差点|[他她它谁被]|凶手"

RULES = [
    Rule("threat", rf"{_KILL} {_PERSON}", _INTENT, "(?! with kindness)", unless_near=_GAME),
    Rule(
        "threat",
        rf"{_KILL} (?:you\b[^.!?\n]{{0,30}}(?:real life|\birl|after school)|(?:you and )?(?:your|ur) {_FAMILY})",
    ),
    Rule("threat", rf"(?:murder|stab|strangle|rape|behead|torture|kidnap|poison|drown|choke|hurt) {_PERSON}", _INTENT),
    Rule("threat", rf"(?:shoot|punch|burn) {_PERSON}(?! an? | the | some )", _INTENT, unless_near=_GAME),
    Rule(
        "threat",
        rf"beat (?:{_PERSON} (?:up|to death|senseless)|(?:your|ur) ass|"
        rf"the (?:shit|crap|hell) out of {_PERSON})",
        _INTENT,
    ),
    Rule(
        "threat",
        r"(?:break|snap|smash|slit|cut|bash) (?:your|ur|his|her) (?:legs?|neck|face|throat|skull|arms?)",
        r"\b",
    ),
    Rule("threat", r"put a bullet in (?:you|your \w{1,8}|his \w{1,8}|her \w{1,8})|hunt you down", _INTENT),
    Rule(
        "threat",
        r"(?:shoot up|blow up|bomb|burn down|set fire to) (?:the|this|your|my|our) "
        r"(?:school|house|office|class\w{0,4})|"
        r"burn your house down|bring(?:ing)? a (?:gun|knife|bomb) to (?:school|class)",
        _INTENT + r"|\bi'?m ",
    ),
    Rule(
        "threat",
        r"\bi know where (?:you|u|your \w{1,10}) (?:lives?|sleeps?)|\byou(?:'?re| are) (?:a dead man|dead meat)",
    ),
    Rule(
        "threat",
        r"\byou(?:'?re| are| will|'ll) (?:going to |gonna )?(?:die|dead) (?:tonight|for this|after school)",
        unless_near=_GAME,
    ),
    Rule(
        "threat",
        rf"\b(?:(?:go )?(?:{_KILL}|hang) (?:your|ur) ?self|kys|go die|"
        r"(?:hope|wish) (?:you|u) (?:die|get cancer|were dead)|"
        r"you (?:should|deserve to) (?:just )?die)\b",
        unless_after=r"(?:n't|not|never|you'll|will|can|might|could|would|to) ",
        unless_near=r"\b(?:snakes?|wall|tail)\b",
    ),
    Rule(
        "threat",
        rf"(?:杀了|杀死|杀掉|[弄打整搞]死|宰了|做掉|[要想]杀){_ZH_PERSON}|把{_ZH_PERSON}给?(?:杀了|[杀弄打]死|宰了)",
        unless_after=_ZH_NO_THREAT + r"|打死(?=也)|[随最之]后|[并而]",
        unless_near=_ZH_GAME + r"|打死.{1,2}[也都]不",
    ),
    Rule(
        "threat",
        rf"(?:[砍捅掐勒毒烧]死|[砍捅剁废阉]了|强奸|活埋){_ZH_PERSON}|(?:[杀灭]了?|弄死)[你他她]的?(?:全家|满门|家人)|"
        rf"把{_ZH_PERSON}给?(?:[砍捅掐勒毒烧]死|[砍捅剁废]了|活埋|碎尸万段|打成?残废?)|(?:砍|捅)你(?![们的一价])",
        unless_after=_ZH_NO_THREAT + "|[荒作浪报]",
    ),
    Rule(
        "threat",
        r"(?:打断|砍断|剁掉|打爆|割断)[你他她]的?狗?(?:腿|手|脖子|喉咙)|要了?你的狗?命|让你(?:活不过|见不到明天|生不如死|横着出去)",
        unless_near=_ZH_GAME,
    ),
    Rule(
        "threat",
        r"[炸烧](?:了|掉)(?:你家|你们?的?(?:学校|房子|公司)|学校|教室)|把(?:你家|学校|教室)给?[炸烧](?:了|掉)",
    ),
    Rule(
        "threat",
        rf"我知道你家?住在?哪[里儿]?|放学别走|你(?:怎么不|快|赶紧|给我)?去死吧?|去死吧|你{HAN}{{0,2}}去(?:跳楼|自杀)吧",
    ),
    Rule(
        "threat",
        rf"(?:[杀砍捅宰]了|[杀砍捅弄打掐毒]死){_ZH_NAMED}|把{_ZH_NAMED}给?(?:杀了|[杀砍捅弄打]死)|杀人|让你死(?![心机])",
        r"(?:我们?|老子)(?:[今明][天晚]|一定|迟早|早晚|真的?|就){0,2}[要想会]去?",
        unless_near=_ZH_GAME,
    ),
]
