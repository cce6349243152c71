from datetime import datetime

from jose import jwt

_AUDIENCE = "king-of-bots"
_ALGORITHM = "HS256"
_MAX_LENGTH = 1024
_REQUIRED = {"require_exp": True, "require_sub": True, "require_aud": True, "require_jti": True}


class Tokens:
    def __init__(self, key: str) -> None:
        self._key = key

    def issue(self, user_id: int, login_id: str, expires_at: datetime) -> str:
        claims = {"sub": str(user_id), "jti": login_id, "aud": _AUDIENCE, "exp": expires_at}
        return jwt.encode(claims, self._key, _ALGORITHM)

    def login_id(self, token: str) -> str | None:
        if len(token) > _MAX_LENGTH or not token.isascii():
            return None
        try:
            return str(jwt.decode(token, self._key, [_ALGORITHM], _REQUIRED, _AUDIENCE)["jti"])
        except Exception:  # python-jose raises more than JWTError on a malformed token.
            return None
