"""A tournament's report: one HTML file that needs nothing else."""

from jinja2 import Environment, PackageLoader, StrictUndefined

from kob.tournament.results import FORMAT_NAMES, Results, percent
from tournament import knockout
from tournament.columns import HEADERS, Language, in_language
from tournament.model import Pairing
from tournament.schedule import round_count
from tournament.sheets import as_text
from tournament.standings import TIE_BREAKS, Tally, standings

_TEXTS = {
    **HEADERS,
    **FORMAT_NAMES,
    "snake": ("Snake", "贪吃蛇"),
    "gomoku": ("Gomoku", "五子棋"),
    "summary": (
        "Bots: {bots} · Games: {played} ({games} a pairing) · Time for a move: {move_ms} ms · Seed: {seed}",
        "{bots} 个 Bot · 共 {played} 局（每组 {games} 局）· 每步 {move_ms} 毫秒 · 种子 {seed}",
    ),
    "interrupted": ("This tournament was not played to its end.", "比赛没有进行完。"),
    "standings": ("Standings", "排名"),
    "name": ("Name", "名称"),
    "score": ("Score", "得分率"),
    "interval": ("95% interval", "95% 区间"),
    "against": ("Against {}", "对 {}"),
    "scoring": (
        "A win is 1 point and a draw ½. Equal points are separated by, in turn: {}.",
        "胜一局得 1 分，平局得 ½ 分。积分相同时依次比较：{}。",
    ),
    "comma": (", ", "、"),
    "knockout_ranks": ("The round reached gives the rank.", "名次取决于晋级到哪一轮。"),
    "knockout_rule": (
        "A tied pairing plays up to {} more maps, and then the higher seed goes on. The seed is before each name.",
        "打平的一组最多加赛 {} 张地图，仍然打平则种子序号靠前者晋级。名称前的数字是种子序号。",
    ),
    "baseline_rule": ("Games against baselines count for no rank.", "与基准 Bot 的对局不计入排名。"),
    "cross_table": ("Cross-table", "对阵表"),
    "cross_table_rule": ("Each row's points against the bot of that number.", "每行是该 Bot 对各编号对手的得分。"),
    "rounds": ("Rounds", "各轮结果"),
    "rounds_rule": ("Each round's points, and the opponent's number.", "每轮的得分，以及对手的编号。"),
    "bracket": ("Bracket", "晋级图"),
    "round": ("Round {}", "第 {} 轮"),
    "final": ("Final", "决赛"),
    "third_place": ("Third place", "季军赛"),
    "bye": ("Bye", "轮空"),
    "fault_list": ("Faults in all games", "所有对局的出错记录"),
    "fault": ("Fault", "原因"),
    "first_fault": ("The first", "第一次出错"),
    "fault_place": ("Against {opponent}, game {game}, step {step}", "对 {opponent}，第 {game} 局，第 {step} 步"),
    "time": ("Out of time", "超时"),
    "stalled": ("Stalled without answering", "卡住了，没有作答"),
    "memory": ("Out of memory", "内存超限"),
    "output": ("Answer too long", "输出过长"),
    "crash": ("Crashed", "崩溃"),
    "invalid": ("Answered with no move", "走法无效"),
    "refused": ("Refused submissions", "未能参赛的提交"),
    "reason": ("Reason", "原因"),
}


def as_html(results: Results, language: Language) -> str:
    tournament, table = results.tournament, standings(results.tournament)
    environment = Environment(
        loader=PackageLoader(__package__, "."),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    texts = {key: in_language(both, language) for key, both in _TEXTS.items()}
    environment.filters.update(percent=percent, number=as_text, label=texts.__getitem__)
    by_side: dict[tuple[int, int | None], Pairing] = {
        (each.round, side): each for each in tournament.pairings for side in (each.first, each.second)
    }
    return environment.get_template("report.html").render(
        language=language,
        t=texts,
        results=results,
        tournament=tournament,
        names=results.names,
        table=table,
        numbers={row.entrant: number for number, row in enumerate(table, 1)},
        tie_breaks=TIE_BREAKS[tournament.format],
        rounds=range(1, round_count(tournament) + 1),
        pairing_of=by_side,
        tally_of=lambda pairing, side: Tally().add(pairing, side),
        knockout=knockout,
    )
