"""A tournament's results so far, as text, as JSON and as a sheet."""

from collections import defaultdict
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from rich.cells import cell_len

from botproject.submissions import Refused
from botrunner.models import SeriesGame
from kob.duel.report import counted, escape_controls
from tournament.columns import Language, ResultColumns, in_language
from tournament.model import GameResult, Pairing, Tournament
from tournament.sheets import Cell, Sheet, as_text
from tournament.standings import TIE_BREAKS, Standing, Tally, standings

FORMAT_NAMES = {
    "round_robin": ("Round robin", "循环赛"),
    "swiss": ("Swiss", "瑞士制"),
    "knockout": ("Knockout", "淘汰赛"),
}
_DETAIL_CHARACTERS = 2000


class FaultExample(NamedTuple):
    """One fault of a bot. They sort in the order of the schedule, whichever game ended first."""

    round: int
    position: int
    game: int
    """From 1."""
    step: int
    opponent: str
    detail: str


@dataclass
class Faults:
    """A bot's faults of one kind."""

    games: int
    first: FaultExample


@dataclass
class Results:
    game: str
    move_ms: int
    tournament: Tournament
    names: list[str]
    """By id: the entrants, then the baselines."""
    refused: list[Refused]
    finished: bool = False
    played: int = 0
    faults: defaultdict[int, dict[str, Faults]] = field(default_factory=lambda: defaultdict(dict))
    """By id and by kind."""

    def add(self, pairing: Pairing, second: int, game: SeriesGame) -> None:
        pairing.results[game.index] = GameResult.of(game.record, game.seat)
        self.played += 1
        for side, other, seat in ((pairing.first, second, game.seat), (second, pairing.first, 1 - game.seat)):
            if move := next((move for move in game.logs[seat] if move.fault), None):
                assert move.fault
                detail = move.detail.strip()[-_DETAIL_CHARACTERS:]
                example = FaultExample(
                    pairing.round, pairing.position, game.index + 1, move.step, self.names[other], detail
                )
                faults = self.faults[side].setdefault(move.fault, Faults(0, example))
                faults.games, faults.first = faults.games + 1, min(faults.first, example)

    def as_json(self) -> dict[str, Any]:
        return {
            "standings": list(map(self._row_json, standings(self.tournament))),
            "refused": [each._asdict() for each in self.refused],
            "game": self.game,
            "format": self.tournament.format,
            "seed": self.tournament.seed,
            "games": self.played,
            "finished": self.finished,
        }

    def _row_json(self, row: Standing) -> dict[str, Any]:
        return {
            "name": self.names[row.entrant],
            "rank": row.rank,
            **_tally_json(row.tally),
            "points": row.points,
            "byes": row.byes,
            "tie_breaks": row.tie_breaks,
            "baselines": {self.names[baseline]: _tally_json(tally) for baseline, tally in row.baselines.items()},
        }

    def as_sheet(self, language: Language) -> Sheet:
        columns = ResultColumns(self.tournament.format, {each: self.names[each] for each in self.tournament.baselines})
        name, refusal = in_language(("Name", "名称"), language), in_language(("Refused", "未参赛原因"), language)
        rows: list[list[Cell]] = [
            [self.names[row.entrant], *columns.cells(row, row.baselines), None] for row in standings(self.tournament)
        ]
        rows += [[each.name, *columns.cells(None, {}), " ".join(each.reason.split())] for each in self.refused]
        return Sheet([name, *columns.headers(language), refusal], rows)

    def as_text(self) -> str:
        tournament = self.tournament
        stopped = "" if self.finished else "Interrupted. "
        lines = [
            f"{stopped}{FORMAT_NAMES[tournament.format][0]} of {self.game}, seed {tournament.seed}:"
            f" {counted(len(tournament.entrants), 'bot', 'bots')}, {counted(self.played, 'game', 'games')}",
            "",
        ]
        headers = ["Rank", "Name", "Points", "Won", "Drawn", "Lost", "Faults", "Score", "95% interval"]
        rows = [
            headers + [self.names[each] for each in tournament.baselines],
            *map(self._row_text, standings(self.tournament)),
        ]
        widths = [max(map(cell_len, column)) for column in zip(*rows, strict=True)]
        for row in rows:
            pads = [" " * (width - cell_len(cell)) for cell, width in zip(row, widths, strict=True)]
            cells = [pad + cell for cell, pad in zip(row, pads, strict=True)]
            lines.append("  ".join([cells[0], row[1] + pads[1], *cells[2:]]))
        if tie_breaks := TIE_BREAKS[tournament.format]:
            lines += ["", f"Tie-breaks: {', '.join(tie_breaks).replace('_', ' ')}"]
        if self.refused:
            lines += ["", "Refused:"]
            lines += ["  " + f"{name}: {reason}".replace("\n", "\n      ") for name, reason in self.refused]
        return escape_controls("\n".join(lines))

    def _row_text(self, row: Standing) -> list[str]:
        tally = row.tally
        numbers = map(as_text, (row.points, tally.wins, tally.draws, tally.losses, tally.faults))
        interval = "{:.0%} to {:.0%}".format(*tally.interval)
        name = " ".join(self.names[row.entrant].split())
        return [str(row.rank), name, *numbers, percent(tally), interval, *map(percent, row.baselines.values())]


def percent(tally: Tally) -> str:
    return "" if tally.share is None else f"{tally.share:.1%}"


def _tally_json(tally: Tally) -> dict[str, Any]:
    return {key: getattr(tally, key) for key in ("wins", "draws", "losses", "faults", "share", "interval")}
