"""Rules for facts stated about a person, such as an age. Only the value is masked, so the sentence still reads."""

from sensitiveword.rules.rule import HAN, Rule

_ZH_AGE = (
    r"(?<![\d.])\d{1,3}|(?<![一二两三四五六七八九十百千万几])"
    r"(?:[二三四五六七八九]?十[一二三四五六七八九]?|[一二两三四五六七八九])"
)
_UNITS = "one|two|three|four|five|six|seven|eight|nine"
_EN_AGE = (
    rf"\b(?:\d{{1,2}}|1[01]\d|(?:twen|thir|for|fif|six|seven|eigh|nine)ty(?:[- ](?:{_UNITS}))?|"
    rf"(?:thir|four|fif|six|seven|eigh|nine)teen|ten|eleven|twelve|{_UNITS})"
)
_STATEMENT_ENDS = r"(?![.,:]\d)(?: ?[.,;!?)\n]|$| (?:and|but|now|today|so|this|next|last|btw|lol|too)\b)"
_THING = (
    r"\b(?:building|house|car|tree|laptop|computer|phone|code|codebase|bug|game|company|school|city|bridge|church|book|"
    r"project|library|algorithm|whisky|wine|tradition|record|law|post|thread|video|song|it|this)"
)
_MONTH = r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}\.?"
_DAY = r"\d\d?(?:st|nd|rd|th)?"
_DATE = (
    rf"\d{{1,4}}[-/.]\d\d?[-/.]\d{{1,4}}|(?:{_MONTH} {_DAY}|{_DAY} (?:of )?{_MONTH})(?:,? \d{{4}})?|"
    r"(?:\d{2,4}年)?\d\d?月\d\d?[日号]|\d{4}年\d\d?月|(?:19|20)\d{6}"
)
_AMOUNT = r"[$£€¥]?\d(?:[\d,.]{0,10}\d)?(?:[kw万千]\d?)?"
_IS = r"(?:[是为有约才: ]|大概|只有){0,3}"
_ZH_ILLNESS = (
    rf"抑郁症|焦虑症|自闭症|多动症|精神分裂症?|双相情感障碍|艾滋病?|乙肝|梅毒|糖尿病|白血病|心脏病|高血压|癫痫|哮喘|癌症|"
    rf"{HAN}{{1,2}}癌"
)
_EN_ILLNESS = (
    r"depression|anxiety|autism|adhd|ptsd|ocd|bipolar(?: disorder)?|schizophrenia|hiv|aids|hepatitis(?: [abc]\b)?|"
    r"(?:type [12] )?diabetes|epilepsy|asthma|leuka?emia|dyslexia|anorexia|(?:(?:breast|lung|skin|prostate) )?cancer"
)

RULES = [
    Rule(
        "age",
        _ZH_AGE,
        suffix=r" ?周?岁(?![月末数]|以[上下内]|[及或]以|[到至~-]|一枯)",
        unless_after=r"[到至~-]|未满|年满|[大小长差老]了?|年轻|适合|每|第",
    ),
    Rule("age", _ZH_AGE, rf"年龄{_IS}|[我他她]今年(?:都|才|刚|已经)?|[,人][男女], ?", r"[了啦,。!\s]|$"),
    Rule(
        "age",
        _EN_AGE,
        suffix=rf"(?:[- ](?:years?|yrs?)[- ](?:old|of age)| ?y/?o)\b(?! {_THING}\b)",
        unless_after=rf"{_THING}(?: is| was|'s)(?: \w{{1,8}})? |(?:least|under|over|than|must be|like an?) |\d[,.-]",
    ),
    Rule(
        "age",
        _EN_AGE,
        r"\b(?:i ?'?m|i am|s?he ?'s|s?he is|(?:i|s?he) was)(?: only| just| now| almost)? ",
        _STATEMENT_ENDS,
    ),
    Rule(
        "age",
        _EN_AGE,
        r"\bmy (?:son|daughter|brother|sister|kid|mom|mum|dad|mother|father|wife|husband) is ",
        _STATEMENT_ENDS,
    ),
    Rule(
        "age",
        _EN_AGE,
        r"\b(?:just turned|(?:i|s?he) turn(?:ed|s)?|i ?'?m turning) ",
        _STATEMENT_ENDS + "| (?:in|on|yesterday)",
    ),
    Rule(
        "age",
        _EN_AGE,
        r"(?<![-\w])(?:aged|age:|age|(?:my|his|her) age is|at the age of) ",
        r"\b(?![-+]| (?:to|and (?:up|over)) )",
    ),
    Rule(
        "personal",
        _DATE,
        rf"(?:生日|出生日期|出生年月|(?<![发产诞衍])生于){_IS}|"
        r"\b(?:born(?: on)?|birthday|date of birth|birth ?date|dob)(?: is| on|[: ]){1,4}",
    ),
    Rule("personal", rf"{_DATE}|\d{{2,4}}年", r"(?<!\d)", "出生"),
    Rule(
        "personal", r"\d{2,3}(?:\.\d)?|[12]\.\d\d?|[1一]米[\d一二三四五六七八九]{1,2}", f"(?:身高|体重){_IS}", r"(?!\d)"
    ),
    Rule("personal", r"\d{2,3}(?:\.\d)?", r"\b(?:(?:i|s?he) weighs?|(?:my|his|her) (?:weight|height) is) ", r"(?!\d)"),
    Rule("personal", r"[4-7]'\d\d?\"?|[4-7] f(?:oo|ee)?t \d\d?|\d{3} ?cm", r"\b(?:i'?m|i am|s?he is|s?he's) "),
    Rule(
        "personal", _AMOUNT, f"(?:月薪|年薪|工资|[月年]收入|存款){_IS}", r"(?![\d年月%])", lambda value: len(value) > 1
    ),
    Rule(
        "personal",
        _AMOUNT,
        r"\b(?:(?:my|his|her) (?:salary|income) is|(?:i|s?he) (?:earns?|makes?)(?= [$£€])) (?:about )?",
    ),
    Rule("personal", r"(?:ab|[abo])\b[+-]?", rf"血型{_IS}|\b(?:my|his|her) blood (?:type|group) is "),
    Rule(
        "personal",
        _ZH_ILLNESS,
        r"(?:患有|患上了?|得了|确诊[了为]?|诊断[出为]|查出了?|[我他她]有)(?:[重中轻]度|严重的?)?",
    ),
    Rule(
        "personal",
        _EN_ILLNESS,
        r"\b(?:diagnosed with|(?:i|s?he) (?:have|has|had|suffers? from)|tested positive for) (?:severe |mild )?",
        r"\b",
    ),
]
