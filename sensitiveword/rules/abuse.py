"""Rules for words that are insults or sexual only in some contexts, and so fit no word list."""

from collections.abc import Iterable, Iterator

from sensitiveword.masking import Finding
from sensitiveword.rules.rule import HAN, Rule

_RUDE = (
    r"(?:stupid|dumb|ugly|fat|worthless|pathetic|useless|disgusting|brain-? ?dead|brainless|shitty|"
    r"fucking|f[ck]{1,2}i?ng?)"
)
_ADJECTIVE = rf"(?:(?:{_RUDE}|little|complete|total|absolute),? )"
_ADJECTIVES = _ADJECTIVE + "{0,3}"
# These have no sense but the insult.
_FOOL = (
    r"(?:idi+ot[as]?|idoits?|morons?|imbeciles?|cretins?|bastards?|jackass|douche|dimwit|halfwit|tards?|mongoloids?)"
)
_NOOB = r"(?:n+[o0]{2,9}b+(?:s|z|est)?|nubs?(?! of)|nabs(?! the))"
_INSULT = (
    rf"(?:{_FOOL}|losers?|pricks?|jerks?|dicks?|ass|scum|freak|pig|trash|garbage|(?:dog ?)?shit|"
    r"piece of (?:trash|garbage|crap)|waste of (?:space|oxygen|air))\b(?![-'])"
)
_NOT_A_COMPOUND = (
    r"(?![ -](?:talk|collect|farm|(?:proof|friendly|question|mistake)s?\b)|(?<=oob) here|"
    r"(?<=trash|rbage)[ -](?:can|bin|bag|day|truck|out)s?\b(?!'))"
)
_YOU_ARE = r"\b(?:(?:you|u)(?: guys| all)?(?: ?'?re| are| r)|ur)"
_VERY = r"(?: (?:so|such|really|too|just|all|both|still|nothing but|fucking)){0,2}"
_PLAYERS = r"(?:team(?:mate)?s?|players?|kids?|guys?|people|noobs?|opponents?|partner)\b"
_CLAUSE_START = r"(?:^|[,.!?;\n] ?)"
_CLAUSE_END = r" ?(?:[,.!?;:\n]|$)| (?:lol|lmao|xd|haha)"
_SOMEONE_ELSE = r"\b(?:you|u|ur|your|this|these|he|she|they|team|ha?ve?|got|with|report)\b"
# What people say of themselves, or deny, is no insult.
_SPEAKER = rf"\b(?:i|i'?m|me|my|we|myself|not|no)\b(?:(?!{_SOMEONE_ELSE})[^,]){{0,24}}"

_ZH_INSULT = (
    r"(?:废物|垃圾|辣鸡|拉圾|畜生|畜牲|杂种狗?|杂碎|混蛋|败类|蠢蛋|傻子|饭桶|窝囊废|神经病|菜狗|蠢材|"
    r"[肥母]猪|猪(?:头|脑子?)?|[母疯走]狗|蛆|fw\b|[s2]b\b|二逼)"
)
_ZH_NOT_A_COMPOUND = r"(?!分类|[桶袋箱车站堆肉年院鱼]|回收|利用|邮件|短信|[倒扔丢]|[还都也]?没[倒扔丢]|发育)"
_ZH_YOU = r"(?:[你他她]们?|对面|队友)"
_ZH_VERY = r"(?:[真太好可也]|真的|真是|这么|那么|怎么这么|有够|就是|是真的?|是不是){1,2}"
_ZH_CLAUSE_END = r"[啊吧呀了吗么]?(?:[,。!?~ \n]|$)"

RULES = [
    # Before most words it is "be one who loves…", as in 做爱读书的人.
    Rule("sexual", r"做[ *.~_-]{0,2}爱", r"(?<![叫当])", rf"(?!{HAN})|[吗吧么啊呀了时后过]|视频|的时候"),
    # After a herb, a food or an animal these are tablets (三黄片) or slices.
    Rule("sexual", r"[黄毛][ *.~_-]{0,2}片", r"(?<![三双银牛蛋地姜麻硫雄蒲芪蟹金焦枯羽皮羊兔绒])", "(?![段状剂])"),
    # After most words it is chicken and a particle.
    Rule("sexual", r"鸡吧", rf"(?<!{HAN})|[你真太么我他大舔含摸掏根条烂臭]"),
    Rule("sexual", r"(?:dick|cock)s?\b", r"\b(?:suck|lick|eat)(?:s|ing)? (?:(?:an?|my|his|some|ur|your) )?"),
    Rule("abuse", _ADJECTIVES + _INSULT, rf"(?:{_YOU_ARE}|\bs?he(?:'s| is)){_VERY}(?: an?)? ", _NOT_A_COMPOUND),
    Rule(
        "abuse",
        _ADJECTIVES + _INSULT,
        r"\b(?:you|u) ",
        rf"{_NOT_A_COMPOUND}(?! (?:the|your|a|my|it|up|me|them)\b)",
        unless_after=r"\b(?:g[ia]ve|sen[dt]|show|feed|call|thank|see)\w{0,3} ",
    ),
    Rule("abuse", rf"{_ADJECTIVES}(?:{_FOOL}|pricks?|jerks?|dick|losers?)\b", r"\b(?:what an?|bunch of|shut up,?) "),
    Rule("abuse", rf"{_ADJECTIVE}{{1,3}}(?:{_FOOL}|losers?|pricks?)\b", r"\b"),
    Rule("abuse", r"idiots?|morons?|imbeciles?", r"^|, ", r"\d{0,4}[.!]{0,3}$"),
    Rule("abuse", rf"{_RUDE}\b(?<!ing)|disgusting", rf"{_YOU_ARE}{_VERY} "),
    Rule(
        "abuse",
        rf"{_ZH_INSULT}|变态狂?|小丑|狗(?![狗年])",
        rf"{_ZH_YOU}(?:[这那][个群种些帮头条]|[就真可才都]{{0,2}}是(?:不是)?一?[个群头条]?|个|算什么)[大死臭老小]?",
        _ZH_NOT_A_COMPOUND,
    ),
    Rule("abuse", rf"{_ZH_INSULT}|[蠢贱]", _ZH_YOU + _ZH_VERY, _ZH_NOT_A_COMPOUND),
    Rule("abuse", r"废物|畜生|杂种|混蛋|你妈的", r"^|[,。!]|[死臭你]", r"[啊吧呀]?(?:[,。!]|$)"),
    Rule("abuse", "孤儿|二货|笨蛋|弱鸡", "你(?:这个|个|就是个)", _ZH_NOT_A_COMPOUND),
    Rule("abuse", "sb", r"^|[死臭你]|(?<![ -~])[,。!]", _ZH_CLAUSE_END, unless_near="sb [a-z]"),
    Rule("abuse", r"脑子?(?:有病|有坑|进水|被[门驴][夹踢])|有病(?=[吧啊])", rf"{_ZH_YOU}(?:是不是|怕是|真的?)?"),
    Rule(
        "abuse", r"[操草艹日][你他她拟](?:妈妈|老[妈母]|奶奶|[妈马](?![上妈]))", suffix="(?!的心)", unless_after=r"\d"
    ),
]

CHAT_RULES = [
    # Name-calling
    Rule("abuse", rf"{_FOOL}\b", r"\b", _NOT_A_COMPOUND, unless_after=_SPEAKER),
    Rule(
        "abuse",
        rf"{_NOOB}\b",
        r"\b",
        _NOT_A_COMPOUND,
        unless_after=rf"{_SPEAKER}|\b(?:as an?|for(?: an?)?|fellow|both|all) ",
        unless_near=r"\b(?:sorry|welcome|tips?|help|guide)\b",
    ),
    Rule(
        "abuse",
        r"trash\b",
        r"\b",
        rf"{_NOT_A_COMPOUND}(?! (?:the|it|my|that)\b)",
        unless_after=rf"{_SPEAKER}|\b(?:the|out|in|to|some|of|up) ",
    ),
    Rule("abuse", r"(?:stupid|dumb|useless|gay|ass)s?\b", r"\b(?:you|u|report|being|they are|they r) "),
    Rule("abuse", r"gays?\b", rf"\b(?:so|ez|{_RUDE}) |^", _CLAUSE_END),
    Rule("abuse", r"like (?:shit|trash|garbage)", r"\b(?:you|u|he|they) (?:\w{1,10} ){1,2}"),
    Rule("abuse", rf"{_ADJECTIVES}(?:losers?|pricks?|scum|garbage)", _CLAUSE_START + r"|\b(?:ez|gg|bye) ", _CLAUSE_END),
    Rule("abuse", r"(?:jerk|prick|loser)s?", r"\b(?:such|being|is|like) an? ", r"\b", unless_after=_SPEAKER),
    Rule("abuse", r"losers?", r"\b", _CLAUSE_END, unless_after=rf"{_SPEAKER}|\b(?:the|an?|or|and|sore|good|no|any) "),
    Rule("abuse", rf"{_RUDE}(?<!ing) [a-z]{{3,12}}\b", rf"{_YOU_ARE}{_VERY} an? "),
    Rule("abuse", r"(?:tool|clown|creep|muppet|pig|ass)s?", r"\b(?:what an?|bunch of|you absolute) ", _CLAUSE_END),
    Rule("abuse", r"stupid", r"^", r"[.!]{0,9}$"),
    # Rude words, when they are said of players
    Rule(
        "abuse",
        rf"(?:{_RUDE}|trash|garbage|(?:dog ?)?shit)",
        r"\b",
        rf" (?:ass )?{_PLAYERS}",
        unless_after=rf"{_SPEAKER}|\b(?:oh|holy|ah|aw|well|good) ",
    ),
    Rule(
        "abuse",
        rf"(?:{_RUDE}|trash|garbage|(?:dog ?)?shit)\b",
        rf"\b(?:{_PLAYERS}|(?:your|ur) \w{{1,12}}|s?he|they)(?: is| are|'s|'re| so){_VERY} ",
        _NOT_A_COMPOUND,
    ),
    Rule("abuse", rf"{_RUDE} (?:as )?(?:shit|ass|dogs?|pigs?|monkeys?|trash)s?\b", r"\b"),
    Rule(
        "abuse",
        r"(?:dog ?shit|brain-? ?dead|brainless|shitters?|cyka|blyat|cucks?|puta)\b",
        r"\b",
        unless_after=_SPEAKER,
    ),
    Rule(
        "abuse",
        r"suck\b",
        r"\b(?:you|u|y'?all)(?: (?:guys|all|just|really|still|both|fucking)){0,2} ",
        "(?! up| it up)",
    ),
    Rule(
        "abuse",
        r"(?:a |an |ur |your )?(?:dick|cock|ass)s?\b",
        r"\b(?:such|being|be(?= an? )|up(?= ur | your )|lick|kiss|suck) ",
        "(?![-'])",
    ),
    Rule(
        "abuse",
        r"gay|autistic|cancer|a (?:joke|clown|disgrace|failure|dog|monkey)",
        rf"{_YOU_ARE}{_VERY} ",
        rf"\b{_NOT_A_COMPOUND}",
    ),
    # Set phrases and abbreviations
    Rule(
        "abuse",
        r"shut (?:the \w{1,5} )?up|shutup|shut (?:your|ur) (?:mouth|face)",
        r"\b",
        r"\b",
        unless_after=rf"{_SPEAKER}|\boh,? ",
    ),
    Rule(
        "abuse",
        r"(?:your|ur|yo) (?:mom|mum|mama|mother)s?",
        _CLAUSE_START,
        r"[.!]{0,9}$| (?:is )?(?:so fat|gay|lol)",
    ),
    Rule("abuse", r"f ?u+|f (?:you|off)", _CLAUSE_START, r"[.!]{0,9}$| (?:all|guys|man|too)\b"),
    Rule("abuse", r"f(?:c?k|uc|cuk)(?:i?n+|i?ng|e[dr]s?)?\b|fak\b", r"\b", unless_near=r"\b(?:table|column|key|sql)\b"),
    Rule("abuse", r"rap(?:e|ed|ing)\b", r"\b(?:get|got|ez|gg|so) |^", _CLAUSE_END),
    Rule(
        "abuse",
        r"get cancer|uninstall (?:life|the game|pl[sz]|please)|no(?:body| one) (?:likes|loves) (?:you|u)\b",
        r"\b",
    ),
    # Chinese
    Rule(
        "abuse",
        r"孤儿|[肥蠢笨]猪|猪头|有病|滚(?:开|远点|出去|回去|一边去|吧你)?|闭嘴|fw",
        r"(?:^|[,。!?~ \n])(?:真是?|一[群帮个]|[这那][群帮]|都是|纯|[小大死臭]|你们?|快|给我|你给我)?",
        rf"{_ZH_CLAUSE_END}|吧|玩意|东西|队友|对手|一[个群]",
    ),
    Rule(
        "abuse",
        r"菜鸡|弱鸡|笨蛋|二货|小丑",
        r"(?:^|[,。!?~ \n]|对面|队友)",
        rf"{_ZH_CLAUSE_END}|一[个只群枚]|玩意|东西|队友",
        unless_near="我|求",
    ),
    Rule(
        "abuse",
        r"菜鸡|弱鸡|笨蛋|二货|[笨丑傻废]",
        rf"{_ZH_YOU}(?:[这那]?个|{_ZH_VERY}个?)",
        rf"{_ZH_CLAUSE_END}|[死爆得]",
    ),
    Rule("abuse", r"\b(?:sb|tmd|nmd|nt|jb)\b", suffix=HAN),
    Rule("abuse", r"\b(?:sb|tmd|nmd|nt|jb)\b|(?<=你)tm\b", HAN),
    Rule("abuse", r"\b(?:tmd|nmd)\b"),
    Rule(
        "abuse",
        r"(?<![别会])恶心|[没无]脑子?|智商(?:太?低|堪忧|为[0零负]|有问题|欠费)|狗叫|不配",
        r"(?:你们?|[这那][种群帮]人)[^,。!?我]{0,4}?",
    ),
    Rule(
        "abuse",
        r"垃圾|辣鸡|废物|菜狗|傻子|蠢材|神经病|败类|饭桶|混蛋|基佬|母狗|走狗|渣滓|蛆",
        suffix=rf"{_ZH_NOT_A_COMPOUND}(?!时间|食品|处理|数据|代码|文件|话|[太很好]多|满了)",
        unless_after=r"我[^,你他她]{0,8}|(?:[倒扔丢捡收扫放拎]|清理|处理|回收)[了个完下点一]{0,2}|[上里下面边]有|生活|厨余|[把袋核]",
    ),
    Rule("abuse", r"畜生|畜牲|杂种|杂碎|蠢蛋|窝囊废|猪队友|狗屎|不要脸|你妈没了", unless_after="我.{0,3}"),
]
"""Rules for chat alone, where an insult with no subject is aimed at the other players."""

_MILD_INSULTS = [
    Rule(
        "abuse",
        rf"{_ADJECTIVES}(?:{_INSULT}|(?:clown|fool|dog|monkey|rat|creep|coward)s?\b)",
        r"\b",
        _NOT_A_COMPOUND,
        unless_after=rf"{_SPEAKER}|\b(?:the|your|ur|his|her|oh|holy) ",
    ),
    Rule(
        "abuse",
        rf"{_ZH_INSULT}|菜鸡|弱鸡|笨蛋|二货|小丑|孤儿|变态",
        "",
        _ZH_NOT_A_COMPOUND,
        unless_after="我[^,你]{0,4}",
    ),
]
_BESIDE = 8


def find_insults_beside(text: str, hostile: Iterable[Finding]) -> Iterator[Finding]:
    """Find the words that may be banter alone, but are insults beside a threat or other abuse, as in "kys loser"."""
    near = {
        at
        for start, end, kind in hostile
        if kind in ("abuse", "threat")
        for at in range(start - _BESIDE, end + _BESIDE)
    }
    for rule in _MILD_INSULTS if near else ():
        yield from (insult for insult in rule.find(text) if insult.start in near or insult.end in near)
