"""Generates and parses room codes."""

from backend.infra.codes import ALPHABET, random_code, tidy_code
from backend.infra.errors import Reason, RefusedError

_LENGTH = 6


def new_code() -> str:
    return random_code(_LENGTH)


def read_code(typed: str) -> str:
    code = tidy_code(typed[:50])
    if len(code) != _LENGTH or code.strip(ALPHABET):
        raise RefusedError(Reason.NO_SUCH_ROOM)
    return code
