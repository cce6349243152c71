import logging
import re

# uvicorn logs the URL of every WebSocket, even without an access log, and a URL may hold a token.
_SOCKET_URL = re.compile(r'"WebSocket \S*"')


class _Formatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        return _SOCKET_URL.sub('"WebSocket"', super().format(record))


def configure_logging(service: str) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(_Formatter(f"%(asctime)s {service} %(levelname)s %(message)s"))
    logging.basicConfig(level=logging.WARNING, handlers=[handler], force=True)
    logging.getLogger(service).setLevel(logging.INFO)
