from typing import Any

from backend.play.connection import MAX_FRAME_BYTES

SOCKET_OPTIONS: dict[str, Any] = {
    "ws": "websockets-sansio",
    "ws_max_size": MAX_FRAME_BYTES,
    "ws_per_message_deflate": False,  # It would triple the memory of a socket.
}
