"""A client that waits too long for its welcome opens another socket. The one that it gave up must do no harm."""

import socket

import pytest

from tests.support.players import Player, SocketClient
from tests.support.server import paused


@pytest.mark.parametrize("returning", [True, False])
def test_the_hello_of_a_socket_that_was_given_up_does_not_take_the_seat(server, returning):
    player, bystander = Player(server), Player(server)
    with player.connect(client="tab") as present, SocketClient(server) as given_up:
        with paused(server.service("backend")):
            given_up.send("hello", token=player.token, client="tab", returning=returning)
            given_up.socket.socket.shutdown(socket.SHUT_RDWR)
        for _ in range(2):  # By the end of these, the earlier hello has been dealt with.
            bystander.connect().close()
        present.send("ping")
        present.expect("pong")
