"""A duel's result so far, as text and as JSON."""

import re
import textwrap
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from botrunner.models import BotMove, SeriesGame
from games.series import SPRT_ELO, Elo, Score

_CONTROLS = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")
_VERDICTS = {
    "stronger": "A is stronger.",
    "not_stronger": f"A is not stronger by {SPRT_ELO} Elo.",
    None: "no answer yet; allow more games.",
}


def escape_controls(text: str) -> str:
    """Spell out control characters, so that a bot's prints can't steer the terminal."""
    return _CONTROLS.sub(lambda found: ascii(found[0])[1:-1], text.replace("\r\n", "\n"))


@dataclass
class Report:
    """The score, the first faults and the saved losses."""

    game: str
    names: tuple[str, str]
    seed: int
    sprt: bool
    score: Score = field(default_factory=Score)
    steps: int = 0
    interrupted: bool = False
    saved: list[Path] = field(default_factory=list)
    first_faults: dict[int, tuple[int, BotMove]] = field(default_factory=dict)
    """By bot: the game, from 1, and the move."""

    def add(self, game: SeriesGame) -> list[int]:
        """Count the game, and return the bots whose first fault it holds: 0 for A, 1 for B."""
        sides = []
        self.score.add(game.record, game.seat)
        self.steps += len(game.record.inputs)
        for side, seat in enumerate((game.seat, 1 - game.seat)):
            if side not in self.first_faults and game.record.players[seat].fault and game.logs[seat]:
                self.first_faults[side] = game.index + 1, next(move for move in game.logs[seat] if move.fault)
                sides.append(side)
        return sides

    def as_json(self) -> dict[str, Any]:
        return {
            "games": len(self.score.points),
            **self.score.model_dump(exclude={"points"}),
            "elo": self.score.elo().model_dump(),
            "sprt": self.score.sprt() if self.sprt else None,
            "game": self.game,
            "bots": self.names,
            "seed": self.seed,
            "steps": self.steps,
            "first_faults": [self._fault_json(side) for side in (0, 1)],
            "saved": [str(path) for path in self.saved],
            "interrupted": self.interrupted,
        }

    def as_text(self) -> str:
        return escape_controls("\n".join(self._lines()))

    def fault_as_text(self, side: int) -> str:
        game, move = self.first_faults[side]
        answer = f"\nIt answered {move.answer!r}." if move.fault == "invalid" and move.answer is not None else ""
        printed = f"\nIt printed:\n{move.prints[-1000:].rstrip()}" if move.prints.strip() else ""
        heading = f"First fault of {'AB'[side]} ({self.names[side]}): {move.fault}, game {game}, step {move.step}"
        return escape_controls(f"{heading}\n{textwrap.indent(move.detail.rstrip() + answer + printed, '    ')}\n")

    def _fault_json(self, side: int) -> dict[str, Any] | None:
        if side not in self.first_faults:
            return None
        game, move = self.first_faults[side]
        return {"game": game, **move.model_dump(include={"step", "fault", "detail"})}

    def _lines(self) -> Iterator[str]:
        score = self.score
        stopped = "Interrupted after " if self.interrupted else ""
        yield f"{stopped}{counted(len(score.points), 'game', 'games')} of {self.game}, seed {self.seed}"
        width = max(map(len, self.names))
        for letter, name, wins, faults in zip("AB", self.names, score.wins, score.faults, strict=True):
            yield f"  {letter}  {name:{width}}  {counted(wins, 'win', 'wins')}, {faults} lost by a fault"
        yield f"  {counted(score.draws, 'draw', 'draws')}"
        if score.points:
            share = sum(score.points) / len(score.points)
            yield f"A scores {share:.1%}: {elo_as_text(score.elo(), share)}"
        if self.sprt:
            yield f"SPRT: {_VERDICTS[score.sprt()]}"
        elif score.points:
            yield verdict_as_text(score.elo(), "B")
        if self.saved:
            yield f"Saved {counted(len(self.saved), 'loss', 'losses')}. To watch the first: kob view {self.saved[0]}"


def counted(number: int, one: str, many: str) -> str:
    return f"{number} {one if number == 1 else many}"


def elo_as_text(elo: Elo, share: float) -> str:
    """Word A's lead and its interval. After a one-sided series the lead has no value, and the interval only one end."""
    if elo.difference is None:
        lead = f"no Elo estimate without a {'loss' if share else 'win'} or a draw"
    else:
        lead = f"{round(elo.difference):+} Elo"
    ends = " to ".join(f"{round(end):+}" for end in (elo.low, elo.high) if end is not None)
    open_end = " or less" if elo.low is None else " or more" if elo.high is None else ""
    return f"{lead}, 95% interval {ends}{open_end}"


def verdict_as_text(elo: Elo, opponent: str) -> str:
    """Say what the 95% interval shows of A's strength."""
    if elo.low is not None and elo.low > 0:
        return f"A is stronger than {opponent}."
    if elo.high is not None and elo.high < 0:
        return f"A is weaker than {opponent}."
    return "These games do not show which is stronger. More games may."
