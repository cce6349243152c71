"""One player's side of a match that ends as soon as it is long enough to count."""

import asyncio
from contextlib import closing

from benchmarks.load.link import Link, Message, greet
from benchmarks.load.running import InvalidRunError
from benchmarks.load.users import User
from games.snake.board import neighbour

FEWEST_STEPS = 5


async def play_short(link: Link, match: Message, last_step: int) -> Message:
    """Plays on from a `match` message, crashes on that step if nobody has yet, and gives the stored match."""
    seat, walls, message = match["seat"], match["scene"]["walls"], match
    if match["unrated_reason"]:
        raise InvalidRunError("a match from the queue was not rated")
    by_hand = not match["players"][seat]["bot"]
    while message["type"] != "end":
        # The one refusal to expect is of leaving the queue just as the match began.
        if message["type"] == "error" and message["error"]["code"] != "already_playing":
            raise InvalidRunError(f"a player got {message['error']['code']}")
        if by_hand and (turn := message.get("turn")) and message.get("pending") is None:
            way = _choose(walls, message["view"]["snakes"], seat, crash=turn["step"] >= last_step)
            link.send("act", match=match["match"], step=turn["step"], action=way)
        message = await link.receive()
    stored: Message = message["match"]
    return stored


async def warm_up(users: list[User]) -> None:
    """One whole match, after which the server has loaded all that a match needs."""

    async def play(user: User) -> None:
        link, _ = await greet(user)
        with closing(link):
            link.send("join_queue")
            await play_short(link, await link.expect("match"), last_step=2)

    await asyncio.gather(*map(play, users))


def _choose(walls: list[list[int]], snakes: list[list[list[int]]], seat: int, crash: bool) -> int:
    taken = {(row, column) for snake in snakes for row, column in snake}

    def room(cell: tuple[int, int], depth: int) -> int:
        if walls[cell[0]][cell[1]] or cell in taken:
            return 0
        return 1 + (sum(room(neighbour(cell, way), depth - 1) for way in range(4)) if depth else 0)

    row, column = snakes[seat][0]
    return (min if crash else max)(range(4), key=lambda way: room(neighbour((row, column), way), 1))
