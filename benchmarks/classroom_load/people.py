"""People who play rated snake by hand, one match after another."""

import time
from contextlib import closing
from dataclasses import dataclass, field

from benchmarks.load.client_socket import connect_player
from benchmarks.load.short_match import choose_direction
from benchmarks.load.users import User


@dataclass
class PeopleStats:
    delays: list[float] = field(default_factory=list)
    """For each frame, by how many seconds it came later than the turn's pace allows. Both players move at once."""
    late: int = 0
    """Frames that came a whole pace after they were due."""
    spoilt: int = 0
    """Matches that were void, or lost on time."""


async def play_for_ever(user: User, stats: PeopleStats) -> None:
    socket, _ = await connect_player(user)
    with closing(socket):
        while True:
            socket.send("join_queue")
            match = message = await socket.expect("match")
            pace, opened = match["turn"]["pace_ms"] / 1000, time.perf_counter()
            while message["type"] != "end":
                if message["type"] == "frame":
                    stats.delays.append(max(0, time.perf_counter() - opened - pace))
                    stats.late += stats.delays[-1] > pace
                    opened = time.perf_counter()
                if turn := message.get("turn"):
                    direction = choose_direction(
                        match["scene"]["walls"], message["view"]["snakes"], match["seat"], False
                    )
                    socket.send("act", match=match["match"], step=turn["step"], action=direction)
                message = await socket.receive()
            result = message["match"]["result"]
            stats.spoilt += not result or "timeout" in result["causes"]
