"""Login tokens, which are signed JWTs."""

import secrets
from datetime import datetime

from jose import jwt
from sqlalchemy import select

from backend.features.accounts.tables import signing_keys
from backend.infra.db.data_folder import DataFolder
from backend.infra.db.database import Database, upsert

TOKEN_PURPOSE = "tokens"
_AUDIENCE = "king-of-bots"
_ALGORITHM = "HS256"
_MAX_LENGTH = 1024
_REQUIRED = {"require_exp": True, "require_sub": True, "require_aud": True, "require_jti": True}


class Tokens:
    """Issues and verifies login tokens."""

    _key: str
    """The signing key. It is unset until loaded, so that nothing is ever signed or accepted with an empty one."""

    async def load_key(self, database: Database, folder: DataFolder) -> None:
        if not database.shared:
            self._key = folder.token_key()
            return
        async with database.write() as connection:
            offer = {"purpose": TOKEN_PURPOSE, "secret": secrets.token_urlsafe(48)}
            await connection.execute(upsert(connection, signing_keys).on_conflict_do_nothing(), offer)
            first = select(signing_keys.c.secret).where(signing_keys.c.purpose == TOKEN_PURPOSE)
            self._key = (await connection.execute(first)).scalar_one()

    def issue(self, user_id: int, login_id: str, expires_at: datetime) -> str:
        claims = {"sub": str(user_id), "jti": login_id, "aud": _AUDIENCE, "exp": expires_at}
        return jwt.encode(claims, self._key, _ALGORITHM)

    def login_id(self, token: str) -> str | None:
        """Return the id of the token's login, or None if the token is not valid."""
        if len(token) > _MAX_LENGTH or not token.isascii():
            return None
        try:
            return str(jwt.decode(token, self._key, [_ALGORITHM], _REQUIRED, _AUDIENCE)["jti"])
        except Exception:  # python-jose raises more than JWTError on a malformed token.
            return None
