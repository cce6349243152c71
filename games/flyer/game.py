"""Gap Flyer's implementation of the game interface."""

from collections.abc import Sequence
from types import MappingProxyType

from games.bilingual import Bilingual
from games.flyer import pilot
from games.flyer.physics import TICK_MS, draw_gaps
from games.flyer.run import REPORT_TICKS, Run, follow, time_out
from games.interface import RESIGN, Action, BadSetupError, Game, Json, Ranking, Result, Timing, Turn

_PACE_MS = REPORT_TICKS * TICK_MS
_TAKE_OFF = Turn(seats=(0,), limit_ms=60_000, pace_ms=_PACE_MS)
"""The first turn. Its limit is shorter, so that a run which nobody starts soon frees the player's seat."""
_IN_FLIGHT = Turn(seats=(0,), limit_ms=300_000, pace_ms=_PACE_MS)


class Flyer(Game[Run]):
    """One player flies a bird through gates, and scores a point for each."""

    name = "flyer"
    rules = 1
    seats = 1
    timing = Timing.REPORTS
    ranking = Ranking.BEST_SCORE
    resigns = True
    ghosts = True
    pilots = MappingProxyType({"swift": lambda _seat: pilot.report})

    def start(self, seed: int, seats: int, options: Json) -> Run:
        if seats != self.seats:
            raise BadSetupError("flyer has one seat", "这个游戏只有一个座位")
        if options:
            raise BadSetupError("flyer has no options", "这个游戏没有选项")
        return Run(draw_gaps(seed))

    def turn(self, state: Run) -> Turn:
        return _IN_FLIGHT if state.steps else _TAKE_OFF

    def check(self, state: Run, seat: int, action: Action) -> str | None:
        if isinstance(action, str) and len(action) <= REPORT_TICKS and set(action) <= {"0", "1"}:
            return None
        return Bilingual(
            f"a report is a string of up to {REPORT_TICKS} digits, one a tick: 1 if the key was held, 0 if not",
            f"上报内容应是最多 {REPORT_TICKS} 位数字的字符串，每帧一位：按住按键为 1，否则为 0",
        )

    def step(self, state: Run, actions: Sequence[Action | None]) -> Run:
        (action,) = actions
        return time_out(state) if action is None else follow(state, "" if action == RESIGN else action)

    def result(self, state: Run) -> Result | None:
        flight = state.flight
        return Result((1,), (flight.score,), (flight.cause,), state.steps) if flight.cause else None

    def counts(self, result: Result) -> bool:
        return result.scores[0] > 0

    def scene(self, state: Run) -> Json:
        return {"gaps": state.gaps}

    def view(self, state: Run, viewer: int | None) -> Json:
        """Return the flight and the latest keys, from which the client draws every tick since the previous view."""
        return state.flight._asdict() | {"keys": state.keys}
