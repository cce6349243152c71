"""Plays both seats of one long snake match, and times its turns."""

import time
from collections.abc import Callable
from dataclasses import dataclass, field

from benchmarks.load.client_socket import ClientSocket, Message
from benchmarks.load.route import opposite
from games.snake.board import Cell


@dataclass
class TurnStats:
    """The delays and faults of the turns of all matches."""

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
        """Return the delay that this share of the turns stayed within, such as 0.99 for p99."""
        ordered = sorted(self.delays)
        return 1000 * ordered[min(int(share * len(ordered)), len(ordered) - 1)]


class ScriptedMatch:
    """A match whose snakes follow a planned route. Every frame is checked against that route."""

    def __init__(
        self,
        match: Message,
        sockets: list[ClientSocket],
        route: list[tuple[int, Cell]],
        stats: TurnStats,
        on_answered: Callable[["ScriptedMatch", float], None],
    ) -> None:
        """`sockets` are in the order of the seats."""
        self.pace: float = match["turn"]["pace_ms"] / 1000
        self._id, self._sockets, self._route = match["match"], sockets, route
        self._stats, self._on_answered = stats, on_answered
        self._step = self._awaited = 0
        self._due = self._sent = time.perf_counter()
        self._heads: list[list[int]] = []
        self._stopped = False
        for socket in sockets:
            socket.on_message = self._on_message

    def move(self) -> None:
        if self._step == len(self._route):
            self._stop()
        if self._stopped:
            return
        direction, head = self._route[self._step]
        self._step += 1
        self._heads = [list(head), list(opposite(head))]
        self._awaited, self._sent = 2, time.perf_counter()
        self._sockets[0].send("act", match=self._id, step=self._step, action=direction)
        self._sockets[1].send("act", match=self._id, step=self._step, action=(direction + 2) % 4)

    def close(self) -> None:
        self._stopped = True
        for socket in self._sockets:
            socket.close()

    def _on_message(self, message: Message) -> None:
        kind = message["type"]
        if self._stopped or (kind == "match" and message["turn"]):  # The whole match may come again at any time.
            return
        if kind == "frame" and message["turn"]:
            self._check(message)
        elif kind in ("frame", "end", "closed"):
            self._stats.timeouts += kind == "frame" and "timeout" in message["view"]["causes"]
            self._stop()
        else:
            self._stats.wrong += 1

    def _check(self, frame: Message) -> None:
        heads = [snake[0] for snake in frame["view"]["snakes"]]
        if not self._awaited or (frame["match"], frame["step"], heads) != (self._id, self._step, self._heads):
            self._stats.wrong += 1
            return
        self._awaited -= 1
        if not self._awaited:
            now = time.perf_counter()
            self._stats.delays.append(now - self._sent)
            self._stats.late += int((now - self._due) / self.pace)
            self._due = now + self.pace
            self._on_answered(self, now)

    def _stop(self) -> None:
        self._stats.stopped += not self._stopped
        self._stopped = True
