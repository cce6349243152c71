"""A similarity report as text, JSON, a sheet, and one HTML file that needs nothing else."""

from dataclasses import asdict

from jinja2 import Environment, PackageLoader, StrictUndefined

from botproject.submissions import Refused
from games.interface import Json
from kob.duel.report import escape_controls
from similarity.comparison import Comparison
from tournament.columns import Language, in_language
from tournament.sheets import Sheet

DETAILED_PAIRS = 100
"""The pairs that the HTML shows side by side, and whose passages the JSON lists."""

_TEXTS = {
    "title": ("Similarity report", "相似度报告"),
    "caution": (
        "This is evidence for a person to weigh, not a verdict. Read both sources and talk to their authors.",
        "这份报告只是供人判断的线索，不是结论。请阅读双方的代码，并与作者沟通。",
    ),
    "summary": (
        "Submissions: {submissions}. Pairs that score {min_score:g} or more: {pairs}.",
        "共 {submissions} 份提交，相似度不低于 {min_score:g} 的有 {pairs} 对。",
    ),
    "score_rule": (
        "A score is the share of the smaller bot's own code that is also in the other. The starter is left out, and "
        "common idioms count for less.",
        "相似度是较小的 Bot 自己的代码中，也出现在另一个 Bot 里的比例。起始代码不计入，常见写法的权重较低。",
    ),
    "score": ("Score", "相似度"),
    "a": ("Submission", "提交"),
    "b": ("Similar to", "相似对象"),
    "detail_rule": (
        "Open a pair to see it side by side, and click a coloured passage to find its match.",
        "展开一对即可并排查看；点击带颜色的段落，可以找到对应的另一段。",
    ),
    "others": ("Further pairs", "其余各对"),
    "partly_read": ("Compared only in part, being too large or too slow to read", "过大或读取过慢，只比较了一部分"),
    "refused": ("Not compared", "未能比较的提交"),
}


class Report:
    def __init__(self, comparison: Comparison, submissions: int, min_score: float, refused: list[Refused]) -> None:
        self._comparison, self._refused = comparison, refused
        self._pairs = comparison.pairs(min_score)
        self._counts = {"submissions": submissions, "min_score": min_score, "pairs": len(self._pairs)}

    def as_json(self) -> Json:
        pairs = list(map(asdict, self._pairs))
        for pair in pairs[:DETAILED_PAIRS]:
            pair["passages"] = list(map(asdict, self._comparison.passages(pair["a"], pair["b"])))
        refused = [each._asdict() for each in self._refused]
        return {"pairs": pairs, "refused": refused, "partly_read": self._comparison.partly_read}

    def as_text(self) -> str:
        texts = _texts("en")
        sections = {
            texts["summary"].format(**self._counts): [f"{pair.score:.2f}  {pair.a}  {pair.b}" for pair in self._pairs]
        }
        if self._comparison.partly_read:
            sections[f"{texts['partly_read']}:"] = self._comparison.partly_read
        if self._refused:
            sections[f"{texts['refused']}:"] = [f"{name}: {reason}" for name, reason in self._refused]
        blocks = ["\n  ".join([title, *map(escape_controls, lines)]) for title, lines in sections.items()]
        return "\n\n".join([*blocks, texts["caution"]] if self._pairs else blocks)

    def as_sheet(self, language: Language) -> Sheet:
        headers = [_texts(language)[key] for key in ("a", "b", "score")]
        return Sheet(headers, [(pair.a, pair.b, pair.score) for pair in self._pairs])

    def as_html(self, language: Language) -> str:
        loader = PackageLoader(__package__, ".")
        environment = Environment(loader=loader, autoescape=True, undefined=StrictUndefined, trim_blocks=True)
        return environment.get_template("report.html").render(
            language=language,
            t=_texts(language),
            counts=self._counts,
            detailed=[(pair, self._comparison.side_by_side(pair.a, pair.b)) for pair in self._pairs[:DETAILED_PAIRS]],
            others=self._pairs[DETAILED_PAIRS:],
            partly_read=self._comparison.partly_read,
            refused=self._refused,
        )


def _texts(language: Language) -> dict[str, str]:
    return {key: in_language(both, language) for key, both in _TEXTS.items()}
