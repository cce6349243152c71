"""The manager's side of the protocol, as text in and text out. Its x is the column, and its y the row."""

import re
from collections.abc import Generator

from botrunner.errors import FaultError
from games.interface import Json

Dialogue = Generator[bytes, str, list[int]]
"""Yields the lines to send, is given the engine's reply to them, and returns its move as [row, column]."""
END = b"END\r\n"

_POINT = re.compile(r"(-?\d{1,9})\s*,\s*(-?\d{1,9})", re.A)
_NO_LIMIT = 2**31 - 1
_TOURNAMENT = 2
_FREESTYLE = 0
_QUOTED_CHARACTERS = 200


class Manager:
    """The protocol state of one engine process."""

    def __init__(self, memory_bytes: int) -> None:
        self.awaited = "START"
        """The command that was last sent."""
        self._memory_bytes = memory_bytes
        self._known: list[list[int]] | None = None
        """The stones on the engine's board, once it has one."""

    def move(self, state: Json, time_ms: int) -> Dialogue:
        """Ask the engine for its move. Raises FaultError."""
        settings: Json = {}
        if self._known is None:
            yield from self._start(state["size"])
            self._known = []
            settings = {
                "timeout_turn": min(time_ms, state.get("time_ms", time_ms)),
                "timeout_match": 0,
                "max_memory": self._memory_bytes,
                "game_type": _TOURNAMENT,
                "rule": _FREESTYLE,
                **state.get("params", {}),
            }
        settings.setdefault("time_left", _NO_LIMIT)
        stones = state["stones"]
        question = _question(self._known, stones)
        self.awaited = question[0]
        reply = yield _lines(*(f"INFO {key} {_setting(value)}" for key, value in settings.items()), *question)
        word, _, rest = reply.partition(" ")
        if word.upper() == "SUGGEST":
            self.awaited = f"PLAY {_written(self._point(rest, reply))}"
            reply = yield _lines(self.awaited)
        point = self._point(reply, reply)
        self._known = [*stones, point]
        return point

    def _start(self, size: int) -> Generator[bytes, str, None]:
        self.awaited = f"START {size}"
        reply = yield _lines(self.awaited)
        if reply.upper().startswith("ERROR"):
            raise FaultError("invalid", f"The engine refused a board of size {size}: {_quoted(reply)}")
        if reply.upper() != "OK":
            raise self._unexpected(reply, "OK")

    def _point(self, text: str, reply: str) -> list[int]:
        if not (point := _POINT.fullmatch(text.strip())):
            raise self._unexpected(reply, "a move as x,y")
        return [int(point[2]), int(point[1])]

    def _unexpected(self, reply: str, wanted: str) -> FaultError:
        if reply.upper().startswith("UNKNOWN"):
            info = "" if self.awaited.startswith(("START", "PLAY")) else ", or the INFO before it, which takes no reply"
            return FaultError("invalid", f"The engine does not know {self.awaited}{info}: {_quoted(reply)}")
        if reply.upper().startswith("ERROR"):
            return FaultError("invalid", f"The engine answered {self.awaited} with an error: {_quoted(reply)}")
        advice = "Other prints must begin with MESSAGE or DEBUG, or go to standard error."
        return FaultError(
            "invalid", f"The engine answered {self.awaited} with {_quoted(reply)}, not {wanted}. {advice}"
        )


def _question(known: list[list[int]], stones: list[list[int]]) -> list[str]:
    if not known and not stones:
        return ["BEGIN"]
    if stones and stones[:-1] == known:
        return [f"TURN {_written(stones[-1])}"]
    # The engine is to move, so the last stone is the opponent's.
    fields = [f"{_written(stone)},{1 + (len(stones) - number) % 2}" for number, stone in enumerate(stones)]
    return ["BOARD", *fields, "DONE"]


def _setting(value: object) -> object:
    """Return true as 1 and 1e6 as 1000000, since engines read whole numbers."""
    return int(value) if isinstance(value, bool) or (isinstance(value, float) and value.is_integer()) else value


def _lines(*lines: str) -> bytes:
    return "".join(f"{line}\r\n" for line in lines).encode()


def _written(point: list[int]) -> str:
    return f"{point[1]},{point[0]}"


def _quoted(reply: str) -> str:
    return repr(reply[:_QUOTED_CHARACTERS])
