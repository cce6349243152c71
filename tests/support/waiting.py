"""Slow bots and open requests, which hold places in the fair queues."""

import json
import socket
from contextlib import contextmanager

from tests.support.gomoku import ENGINE, add_gomoku_bot

SLEEPING = "import time\ndef move(state):\n    time.sleep(1.8)\n    return 'up'\n"
DOZING = "\nimport time\nplain_move = move\ndef move(state):\n    time.sleep(1.5)\n    return plain_move(state)\n"


def slow_bot(player):
    return player.add_bot(player.get("/languages/python/template")["source"] + DOZING)


def hold_a_test_run(client, player):
    """Start a test run that lasts a minute, and return its match. It waits for the player's own move in Gomoku."""
    client.send("test_run", bot_id=add_gomoku_bot(player, ENGINE))
    return client.expect("match")["match"]


@contextmanager
def open_request(player, method, path, body):
    """Send a request, and hang up on it when the block ends."""
    data = body if isinstance(body, bytes) else json.dumps(body).encode()
    head = [f"{method} /api/v1{path} HTTP/1.1", "Host: kob", f"Authorization: Bearer {player.token}"]
    head += ["Content-Type: application/json", f"Content-Length: {len(data)}", "", ""]
    with socket.create_connection(("127.0.0.1", player.server.port)) as connection:
        connection.sendall("\r\n".join(head).encode() + data)
        yield
