"""The result of one bot against several opponents, as text and as JSON."""

from statistics import fmean
from typing import Any

from games.series import Elo, Score
from kob.duel.report import Report, counted, elo_as_text, verdict_as_text


class GauntletReport:
    """The report of each series, and their totals."""

    def __init__(self, reports: list[Report]) -> None:
        self._reports = reports
        scores = [report.score for report in reports]
        self._total = Score(
            wins=[sum(score.wins[side] for score in scores) for side in (0, 1)],
            draws=sum(score.draws for score in scores),
            faults=[sum(score.faults[side] for score in scores) for side in (0, 1)],
            points=[points for score in scores for points in score.points],
        )

    def as_json(self) -> dict[str, Any]:
        first, elo = self._reports[0], self._elo()
        return {
            "games": len(self._total.points),
            **self._total.model_dump(exclude={"points"}),
            "elo": elo and elo.model_dump(),
            "game": first.game,
            "bots": [first.names[0], *(report.names[1] for report in self._reports)],
            "seed": first.seed,
            "steps": sum(report.steps for report in self._reports),
            "saved": [str(path) for report in self._reports for path in report.saved],
            "interrupted": self._reports[-1].interrupted,
            "opponents": [report.as_json() for report in self._reports],
        }

    def as_text(self) -> str:
        total = self._total
        played = [report.as_text() for report in self._reports if report.score.points]
        lines = [
            f"In all, {counted(len(total.points), 'game', 'games')}"
            f" against {counted(len(played), 'opponent', 'opponents')}",
            f"  {counted(total.wins[0], 'win', 'wins')}, {counted(total.draws, 'draw', 'draws')},"
            f" {counted(total.wins[1], 'loss', 'losses')}, {total.faults[0]} lost by a fault",
        ]
        if total.points:
            share, elo = fmean(total.points), self._elo()
            lines.append(f"A scores {share:.1%}" + (f": {elo_as_text(elo, share)}" if elo else ""))
            if elo:
                lines.append(verdict_as_text(elo, "its opponents, on average"))
        return "\n\n".join([*played, "\n".join(lines)])

    def _elo(self) -> Elo | None:
        """Return the lead over the opponents' average, or None unless all have played the same games.

        They play the same maps, so a map is one sample however many opponents there are.
        """
        points = [report.score.points for report in self._reports]
        if len(set(map(len, points))) > 1:
            return None
        return Score(points=[fmean(game) for game in zip(*points, strict=True)]).elo()
