"""Finds free ports for the services."""

import socket
import sys
from contextlib import ExitStack


def reserve_port(until: ExitStack) -> int:
    """Return a free port on loopback, for another process to listen on.

    Linux lets us stay bound to it without listening, which keeps the kernel from handing it to anyone else while that
    process starts or restarts. Elsewhere that would shut the process out too.
    """
    holder = until.enter_context(socket.socket())
    holder.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
    holder.bind(("127.0.0.1", 0))
    port: int = holder.getsockname()[1]
    if sys.platform != "linux":
        holder.close()
    return port
