"""Takes secrets out of what is about to be logged, since libraries quote whatever they were given."""

import math
import re
from collections.abc import Mapping
from urllib.parse import unquote

_MASK = "***"
_SHORTEST_SECRET = 8
"""Shorter secrets are not searched for, since they would also match ordinary words."""
_SECRET_NAME = re.compile(r"(token|password|secret|_key|authorization)$", re.IGNORECASE)
_URL_PASSWORD = re.compile(r"(://[^\s:/@]*:)([^\s/]+)(?=@)")
_SECRET_PATTERNS = (
    _URL_PASSWORD,
    re.compile(r"(\bBearer |(?:password|token)=)[^\s&\"']+", re.IGNORECASE),
    # uvicorn logs the URL of every WebSocket, even without an access log, and a URL may hold a token.
    re.compile(r'("WebSocket )[^\s"]+'),
    re.compile(r"()\beyJ[\w-]{1,200}\.[\w-]+\.[\w-]*"),  # A login token.
    re.compile(r"()kob_[0-9a-f]{40}"),  # A personal token.
)


class Scrubber:
    """Masks the secrets in the environment, and whatever looks like a token or a password."""

    def __init__(self, environment: Mapping[str, str]) -> None:
        known = {value for name, value in environment.items() if _SECRET_NAME.search(name)}
        for value in environment.values():
            if found := _URL_PASSWORD.search(value):
                known |= {found[2], unquote(found[2])}
        self._known = sorted((each for each in known if len(each) >= _SHORTEST_SECRET), key=len, reverse=True)

    def text(self, text: str) -> str:
        for secret in self._known:
            text = text.replace(secret, _MASK)
        for pattern in _SECRET_PATTERNS:
            text = pattern.sub(rf"\1{_MASK}", text)
        return text

    def field(self, name: str, value: object) -> str | int | float | None:
        if _SECRET_NAME.search(name):
            return _MASK
        if value is None or isinstance(value, int) or (isinstance(value, float) and math.isfinite(value)):
            return value
        return self.text(str(value))
