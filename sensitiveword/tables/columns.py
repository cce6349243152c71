"""What a header's label says about its column, and what such a column's values look like."""

import re
from typing import Literal

from sensitiveword.folding import fold
from sensitiveword.models import Kind
from sensitiveword.rules.chinese_names import is_chinese_name
from sensitiveword.rules.rule import HAN

Column = Kind | Literal["serial", "number", "text", "property", "unknown"]
"""A kind is private. So is a long `serial`, whereas a short one counts rows. A `property` describes no person."""

_LONGEST_LABEL = 60
_WHOSE = (
    r"(?:(?:student|pupil|parent|guardian|mother|father|teacher|player|member|contact|emergency|home|work|school|"
    r"personal|primary|secondary|your|preferred|legal|english|chinese|real|full|initial|default|temp|temporary|new|"
    r"login|mailing|postal|street|current)s? ?){0,2}?"
)
_NUMBER = r"(?: ?(?:number|num|no|nr|id))?"
# A Chinese label may have any words before it, as in 家长电话.
_LABELS: list[tuple[Column, str, str]] = [
    ("email", r"邮箱(?:地址|账号)?|邮件(?:地址)?|电邮", r"(?:e ?)?mail(?: ?address)?"),
    ("ip", r"(?:ip|mac)地址", r"(?:ip|mac)(?: ?addr(?:ess)?)?"),
    (
        "messenger",
        r"(?:微信|qq|扣扣|钉钉)(?:[账帐]?号码?|id)?",
        rf"(?:qq|we ?chat|weixin|wx|vx|discord|telegram|skype|instagram|snapchat)(?: handle| name| username|{_NUMBER})",
    ),
    (
        "phone",
        r"(?:电话|手机|座机|传真)(?:号码?)?|联系方式|联系号码",
        rf"(?:(?:mobile |cell ?|tele)?phone|tel|mobile|cell|fax|whatsapp){_NUMBER}|contact (?:number|no|info|details)",
    ),
    ("secret", r"密码|口令|密钥|令牌", r"pass(?:word|wd|code|phrase)|pwd?|pin|api ?key|access (?:token|code)|secret"),
    (
        "card",
        r"卡号|银行卡|银行账[号户]",
        rf"(?:credit card|bank account|iban){_NUMBER}|(?:card|account) (?:number|no)",
    ),
    (
        "id",
        r"(?:学籍?|工|考生?|准考证|证件|[账帐])号码?|(?:身份证|护照)(?:号码?)?|学生(?:编号|id|证号?)",
        rf"(?:student|stu|pupil|employee|staff|national|candidate|roll|exam) ?(?:number|num|no|id)|sid|"
        rf"(?:ssn|passport|id card|matric(?:ulation)?){_NUMBER}",
    ),
    ("plate", r"车牌(?:号码?)?", rf"(?:licen[cs]e |number )?plate{_NUMBER}"),
    (
        "address",
        r"住址|(?<!项目|仓库|代码|下载|链接)地址|住所|居住地|宿舍号?|寝室号?",
        r"addr(?:ess)?(?: line)?|street|dorm",
    ),
    (
        "personal",
        r"生日|出生(?:日期|年月日?)|身高|体重|血型|病史",
        r"birth ?(?:day|date)|date of birth|d ?o ?b|born|blood type|salary|diagnosis",
    ),
    ("age", r"年龄", r"age"),
    (
        "name",
        r"姓名|^名字|^[姓名]$|姓氏|^(?:学生|同学|选手|家长|老师|教师|队员|队长|组员|组长|成员|作者)$|联系人|监护人|班主任|"
        r"用户名|昵称|[中英]文名",
        r"(?:(?:first|last|given|family|middle|sur|fore|nick|user) ?)?names?|first|last|student|pupil|parent|guardian|"
        r"teacher|author|player|login",
    ),
    ("serial", r"^编号|^号码", r"(?:user ?)?id(?: number| no)?|uid"),
    (
        "number",
        r"成绩|分数|[得总积均]分|排名|名次|序号|^(?:语文|数学|英语|物理|化学|[胜负平]场?)",
        r"(?:\w+ )?(?:scores?|points|pts|marks|rank(?:ing)?|rating|total)|"
        r"elo|mark|no|wins|losses|draws|place|maths?|gpa",
    ),
    (
        "text",
        r"班级|年级|性别|备注|小组|组别|等级|学校|学院|专业|语言|状态|日期|时间|结果|队名|机器人|^轮次",
        r"(?:class|group|team|bot|school|course|game)(?: name)?|grade|gender|sex|notes?|comments?|remarks?|language|"
        r"status|date|time|result|round|winner|city|country|year|level",
    ),
    ("property", r"类型|默认值|大小|版本", r"type|default|size|version|value|length|stmts|pid|mode"),
]
_COLUMNS: dict[str | None, Column] = {column: column for column, _, _ in _LABELS}
_CHINESE = re.compile("|".join(f"(?P<{column}>{chinese})$" for column, chinese, _ in _LABELS))
_ENGLISH = re.compile(f"{_WHOSE}(?:{'|'.join(f'(?P<{column}>{english})' for column, _, english in _LABELS)})")
_ASIDE = re.compile(r"\(.*?\)|\[.*?\]|'s\b|^.*:(?=.)")
_SOMEONES_SCORE = re.compile(r"(?!total|final|average|test|exam|quiz|math)[a-z']+[^a-z']+[a-z]", re.IGNORECASE)
_WORD = r"[^\W\d_\u4e00-\u9fff][^\W\d_]{0,29}(?:['’.-][^\W\d_]{1,30}){0,3}\.?"
_NUMERIC = r"[-+#]?\d{1,4}(?:[.,/:]\d{1,4})?(?:[%分.]|st|nd|rd|th)?"
_SHAPES: dict[Column, str] = {
    "name": rf"{HAN}{{1,4}}|{HAN} {{1,4}}{HAN}|{HAN}{{1,8}}(?:[·•]{HAN}{{1,8}}){{1,3}}|[a-zA-Z][\w.-]{{1,30}}|{_WORD}|"
    rf"(?![a-z]){_WORD},?(?: (?:(?![a-z]){_WORD}|van|von|de[rnl]?|da|di|la|bin)){{1,4}}",
    "phone": r"(?=(?:\D*\d){5})[+(（]{0,2}\d[-\d.()（） ]{3,20}\d",
    "id": r"(?=.*\d)[-\w]{3,30}",
    "serial": r"(?=(?:\D*\d){5})[-\w]{5,30}",
    "card": r"\w{0,2}\d[-\d ]{5,30}",
    "email": r"\S+[@＠]\S+",
    "address": r"(?=.*[^\W\d]).{3,}",
    "personal": r"\S*\d\S*|\w{1,9} \w{1,9},? \d{4}",
    "age": r"\d{1,3}岁?",
    "number": rf"{_NUMERIC}|[A-F][-+]?|缺考|(?i:absent|nan|inf)",
}
_PLACEHOLDER = re.compile(r"[-—–/?？.…*]*|n/?a|none|null|无|暂无|未填|合计|总计|平均分?|total|average", re.IGNORECASE)


def column_of(label: str) -> Column:
    """Return what the column with this label holds. A label may be in both languages, as in 姓名 Name."""
    if len(label) > _LONGEST_LABEL:
        return "unknown"
    plain = _ASIDE.sub("", fold(label).text)
    chinese = re.sub(r"[\W\d_]", "", plain)
    english = " ".join(re.findall("[a-z]+", plain))
    if found := _CHINESE.search(chinese) or _ENGLISH.fullmatch(english):
        return _COLUMNS[found.lastgroup]
    first, slash, _ = plain.partition("/")
    return column_of(first) if slash else "unknown"


def is_bare_label(label: str) -> bool:
    """Return whether a known label has no room for a name or a number, as 张三电话 and `Score (Jane Doe)` have."""
    if "/" in label:
        return all(column_of(part) != "unknown" and is_bare_label(part) for part in label.split("/"))
    if re.search(r"[(（\[:：的]|\d\D*\d", label):
        return False
    if label.isascii():
        return column_of(label) != "number" or not _SOMEONES_SCORE.match(label)
    return len(label) < 4 or (len(label) == 4 and not is_chinese_name(label[:2]))


def fits(column: Column, value: str) -> bool:
    """Return whether the value is typical of the column."""
    return bool(re.fullmatch(_SHAPES.get(column, r"\S+"), value))


def is_short_number(value: str) -> bool:
    return bool(re.fullmatch(_NUMERIC, value))


def is_placeholder(value: str) -> bool:
    return bool(_PLACEHOLDER.fullmatch(value))


def private_kind(column: Column) -> Kind | None:
    match column:
        case "number" | "text" | "property" | "unknown":
            return None
        case "serial":
            return "id"
        case _:
            return column


def kind_of_cell(column: Column, value: str) -> Kind | None:
    """Return why the cell is masked, if it is. An odd value is masked too, because it may be mistyped."""
    if not value or (is_placeholder(value) and column != "secret"):
        return None
    if (column == "serial" and not fits(column, value)) or (column == "name" and is_short_number(value)):
        return None
    return private_kind(column)
