"""One long match, with the driver in both seats."""

import time
from collections.abc import Callable
from dataclasses import dataclass, field

from benchmarks.load.link import Link, Message
from benchmarks.load.route import opposite
from games.snake.board import Cell


@dataclass
class Tally:
    delays: list[float] = field(default_factory=list)
    """For each turn, the seconds from sending both moves to having both frames."""
    late: int = 0
    """Turns that could not be sent on time, because the one before was still unanswered a whole pace after its own."""
    wrong: int = 0
    """Messages other than the frame that the moves should give."""
    timeouts: int = 0
    stopped: int = 0
    """Matches that ended, lost a socket or came to the end of their route."""

    def faults(self) -> str:
        return f"{self.stopped} matches ended early and {self.wrong} messages were wrong"

    def delay_ms(self, share: float) -> float:
        """What that share of the turns stayed within."""
        ordered = sorted(self.delays)
        return 1000 * ordered[min(int(share * len(ordered)), len(ordered) - 1)]


class Table:
    def __init__(
        self,
        match: Message,
        links: list[Link],
        route: list[tuple[int, Cell]],
        tally: Tally,
        on_answered: Callable[["Table", float], None],
    ) -> None:
        """`links` are by seat."""
        self.pace: float = match["turn"]["pace_ms"] / 1000
        self._id, self._links, self._route = match["match"], links, route
        self._tally, self._on_answered = tally, on_answered
        self._step = self._awaited = 0
        self._due = self._sent = time.perf_counter()
        self._heads: list[list[int]] = []
        self._stopped = False
        for link in links:
            link.on_message = self._hear

    def move(self) -> None:
        if self._step == len(self._route):
            self._stop()
        if self._stopped:
            return
        way, head = self._route[self._step]
        self._step += 1
        self._heads = [list(head), list(opposite(head))]
        self._awaited, self._sent = 2, time.perf_counter()
        self._links[0].send("act", match=self._id, step=self._step, action=way)
        self._links[1].send("act", match=self._id, step=self._step, action=(way + 2) % 4)

    def close(self) -> None:
        self._stopped = True
        for link in self._links:
            link.close()

    def _hear(self, message: Message) -> None:
        kind = message["type"]
        if self._stopped or (kind == "match" and message["turn"]):  # The whole match may come again at any time.
            return
        if kind == "frame" and message["turn"]:
            self._check(message)
        elif kind in ("frame", "end", "closed"):
            self._tally.timeouts += kind == "frame" and "timeout" in message["view"]["causes"]
            self._stop()
        else:
            self._tally.wrong += 1

    def _check(self, frame: Message) -> None:
        heads = [snake[0] for snake in frame["view"]["snakes"]]
        if not self._awaited or (frame["match"], frame["step"], heads) != (self._id, self._step, self._heads):
            self._tally.wrong += 1
            return
        self._awaited -= 1
        if not self._awaited:
            now = time.perf_counter()
            self._tally.delays.append(now - self._sent)
            self._tally.late += int((now - self._due) / self.pace)
            self._due = now + self.pace
            self._on_answered(self, now)

    def _stop(self) -> None:
        self._tally.stopped += not self._stopped
        self._stopped = True
