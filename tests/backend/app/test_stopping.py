"""What a request gets if the backend stops before it is done."""

import socket
from http.client import HTTPResponse

import httpx

from tests.support.players import error_code

HEAD = b"POST /api/v1/auth/login HTTP/1.1\r\nHost: kob\r\nContent-Length: 2\r\nExpect: 100-continue\r\n\r\n"


def test_a_request_that_outlasts_a_stop_is_told_to_try_again(own_server):
    with socket.create_connection(("127.0.0.1", own_server.port), 60) as connection:
        connection.sendall(HEAD)
        assert connection.recv(100, socket.MSG_PEEK).startswith(b"HTTP/1.1 100")  # It now waits for the body.
        own_server.stop()
        reply = HTTPResponse(connection)
        reply.begin()
        assert error_code(httpx.Response(reply.status, content=reply.read()), 503) == "server_stopping"
    assert "Traceback" not in own_server.log
