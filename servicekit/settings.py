"""Reads settings from the environment. A bad one ends the process with one line, which shows no secret."""

import re
import sys
from typing import Annotated, TypeVar

from pydantic import AfterValidator, SecretStr, ValidationError
from pydantic_settings import BaseSettings

LAUNCHED = "KOB_LAUNCHED"
"""The environment variable that holds the launcher's process id, in the services that it starts."""
_Settings = TypeVar("_Settings", bound=BaseSettings)


def _check_token(token: SecretStr) -> SecretStr:
    if not re.fullmatch(r"[!-~]{16,}", token.get_secret_value()):
        raise ValueError("It must be 16 or more ASCII characters, without spaces")
    return token


Token = Annotated[SecretStr, AfterValidator(_check_token)]


def read_or_exit(kind: type[_Settings], prefix: str) -> _Settings:
    try:
        return kind(_env_prefix=prefix)
    except ValidationError as error:
        missing, wrong = [], []
        for each in error.errors():
            name = prefix + str(each["loc"][0]).upper()
            if each["type"] == "missing":
                missing.append(name)
            else:
                wrong.append(f"{name}: {each['msg'].removeprefix('Value error, ')}.")
        sys.exit(wrong[0] if wrong else f"Set {', '.join(missing)}.")
