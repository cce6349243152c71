"""A container's health check: `python -m servicekit.probe PORT` exits 0 if the service there is ready."""

import sys
from http.client import HTTPConnection, HTTPException

if __name__ == "__main__":
    connection = HTTPConnection("127.0.0.1", int(sys.argv[1]), timeout=8)
    try:
        connection.request("GET", "/healthz")
        reply = connection.getresponse()
        sys.exit(0 if reply.status == 200 else reply.read().decode())
    except (OSError, HTTPException) as error:
        sys.exit(f"No answer: {error}")
