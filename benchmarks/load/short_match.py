"""One player's side of a match that ends as soon as it is long enough to count."""

import asyncio
from contextlib import closing

from benchmarks.load.client_socket import ClientSocket, Message, connect_player
from benchmarks.load.driver import InvalidRunError
from benchmarks.load.users import User
from games.snake.board import neighbour

MIN_STEPS = 5


async def play_short(socket: ClientSocket, match: Message, last_step: int) -> Message:
    """Play from a `match` message, crash on `last_step` if nobody has yet, and return the stored match."""
    seat, walls, message = match["seat"], match["scene"]["walls"], match
    if match["unrated_reason"]:
        raise InvalidRunError("a match from the queue was not rated")
    by_hand, answered = not match["players"][seat]["bot"], 0
    while message["type"] != "end":
        # The one refusal to expect is of leaving the queue just as the match began.
        if message["type"] == "error" and message["error"]["code"] != "already_playing":
            raise InvalidRunError(f"a player got {message['error']['code']}")
        # A turn is announced again when the opponent reconnects, perhaps while our move is on its way.
        if by_hand and (turn := message.get("turn")) and turn["step"] > answered and message.get("pending") is None:
            answered = turn["step"]
            direction = choose_direction(walls, message["view"]["snakes"], seat, crash=turn["step"] >= last_step)
            socket.send("act", match=match["match"], step=turn["step"], action=direction)
        message = await socket.receive()
    stored: Message = message["match"]
    return stored


async def warm_up(users: list[User]) -> None:
    """Play one whole match, so that the server has loaded all that a match needs."""

    async def play(user: User) -> None:
        socket, _ = await connect_player(user)
        with closing(socket):
            socket.send("join_queue")
            await play_short(socket, await socket.expect("match"), last_step=2)

    await asyncio.gather(*map(play, users))


def choose_direction(walls: list[list[int]], snakes: list[list[list[int]]], seat: int, crash: bool) -> int:
    taken = {(row, column) for snake in snakes for row, column in snake}

    def room(cell: tuple[int, int], depth: int) -> int:
        if walls[cell[0]][cell[1]] or cell in taken:
            return 0
        return 1 + (sum(room(neighbour(cell, direction), depth - 1) for direction in range(4)) if depth else 0)

    row, column = snakes[seat][0]
    return (min if crash else max)(range(4), key=lambda direction: room(neighbour((row, column), direction), 1))
