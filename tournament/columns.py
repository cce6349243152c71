"""The columns of results that every grade sheet has, with their headers in English and Chinese."""

from collections.abc import Mapping
from typing import Literal

from tournament.model import Format
from tournament.sheets import Cell
from tournament.standings import TIE_BREAKS, Standing, Tally

Language = Literal["en", "zh"]

HEADERS = {
    "rank": ("Rank", "名次"),
    "points": ("Points", "积分"),
    "games": ("Games", "局数"),
    "wins": ("Wins", "胜"),
    "draws": ("Draws", "平"),
    "losses": ("Losses", "负"),
    "faults": ("Faults", "出错局数"),
    "share": ("Score %", "得分率 %"),
    "low": ("95% interval from", "95% 区间下限"),
    "high": ("95% interval to", "95% 区间上限"),
    "byes": ("Byes", "轮空"),
    "head_to_head": ("Head to head", "相互得分"),
    "buchholz": ("Buchholz", "对手分"),
    "sonneborn_berger": ("Sonneborn-Berger", "索伯分"),
}
_AGAINST = ("{column} against {baseline}", "对 {baseline}：{column}")
_OVERALL = ("rank", "points", "games", "wins", "draws", "losses", "share", "low", "high", "faults")
_FOR_BASELINE = ("wins", "draws", "losses", "share", "faults")


def in_language(texts: tuple[str, str], language: Language) -> str:
    """Return the English or the Chinese of a text."""
    return texts[language == "zh"]


class ResultColumns:
    """Rank, results, tie-breaks, and the results against each baseline. Every cell is a number or empty."""

    def __init__(self, tournament_format: Format, baselines: Mapping[int, str]) -> None:
        """`baselines` has their names by id."""
        byes = ["byes"] if tournament_format == "swiss" else []
        self._keys = list(dict.fromkeys([*_OVERALL, *byes, *TIE_BREAKS[tournament_format]]))
        self._baselines = baselines

    def headers(self, language: Language) -> list[str]:
        return [in_language(HEADERS[key], language) for key in self._keys] + [
            in_language(_AGAINST, language).format(column=in_language(HEADERS[key], language), baseline=name)
            for name in self._baselines.values()
            for key in _FOR_BASELINE
        ]

    def cells(self, row: Standing | None, baselines: Mapping[int, Tally]) -> list[Cell]:
        """Return someone's cells. One who has no rank, such as a late entrant, may still have played the baselines."""
        values: dict[str, Cell] = {}
        if row and row.rank:
            values = _values(row.tally) | {"rank": row.rank, "points": row.points, "byes": row.byes}
            values.update({name: round(value, 3) for name, value in row.tie_breaks.items()})
            if row.tally.games:
                values["low"], values["high"] = map(_percent, row.tally.interval)
        against = [_values(baselines[each]) if each in baselines else {} for each in self._baselines]
        return [*map(values.get, self._keys), *(each.get(key) for each in against for key in _FOR_BASELINE)]


def _values(tally: Tally) -> dict[str, Cell]:
    counts = {key: getattr(tally, key) for key in ("games", "wins", "draws", "losses", "faults")}
    return counts | {"share": None if tally.share is None else _percent(tally.share)}


def _percent(share: float) -> float:
    return round(100 * share, 1)
