"""Hashes and verifies passwords."""

import asyncio
import unicodedata
from concurrent.futures import ThreadPoolExecutor

from passlib.context import CryptContext

from backend.infra.errors import Reason, RefusedError
from backend.infra.text import require_storable

SHORTEST, LONGEST = 8, 128
NO_PASSWORD = ""
"""The stored hash of an account that only a sign-in link opens."""

_CONTEXT = CryptContext(
    schemes=["argon2"], argon2__type="id", argon2__memory_cost=19 * 1024, argon2__time_cost=2, argon2__parallelism=1
)
# One thread, so that a burst of logins takes one core and 19 MiB, and live matches keep the rest.
_THREAD = ThreadPoolExecutor(1, "passwords")


def _normalise(password: str, field: str = "password") -> str:
    """Normalise a password, which a Chinese keyboard may type at full width."""
    return unicodedata.normalize("NFKC", require_storable(password, field, LONGEST))


async def hash_new_password(password: str, again: str | None) -> str:
    if not SHORTEST <= len(password) <= LONGEST:
        raise RefusedError(Reason.PASSWORD_LENGTH, "password", least=SHORTEST, most=LONGEST)
    if again is not None and _normalise(again, "password_again") != _normalise(password):
        raise RefusedError(Reason.PASSWORDS_DIFFER, "password_again")
    return await asyncio.wrap_future(_THREAD.submit(_CONTEXT.hash, _normalise(password).encode()))


async def password_matches(password: str, stored: str | None) -> bool:
    """Whether the password matches the stored hash.

    With no hash, passlib takes as long to say no, so the time does not tell who has an account.
    """
    return await asyncio.wrap_future(_THREAD.submit(_CONTEXT.verify, _normalise(password).encode(), stored or None))
