"""The redaction service's settings, read from the environment."""

from pathlib import Path
from typing import Self

from pydantic import Field, HttpUrl, SecretStr, ValidationError, model_validator
from pydantic_settings import BaseSettings, SettingsConfigDict

PREFIX = "KOB_SENSITIVEWORD_"


class SetupError(Exception):
    """A setting or a word list is invalid. The message tells the operator what to fix."""


class _Settings(BaseSettings):
    """Base for settings whose errors name the variable and never quote its value."""

    model_config = SettingsConfigDict(env_prefix=PREFIX, env_ignore_empty=True, str_strip_whitespace=True)

    @classmethod
    def read(cls) -> Self:
        try:
            return cls()
        except ValidationError as error:
            # The error's own text is not used: it quotes the values, which include the API key.
            first = error.errors()[0]
            setting = "".join(f"{PREFIX}{str(name).upper()}: " for name in first["loc"][:1])
            raise SetupError(f"{setting}{first['msg'].removeprefix('Value error, ')}.") from None


class ListSettings(_Settings):
    """The paths of the operator's own word lists."""

    mask_list: Path | None = None
    allow_list: Path | None = None


class ChatSettings(_Settings):
    """The optional OpenAI-compatible chat endpoint."""

    chat_url: HttpUrl | None = None
    chat_model: str | None = None
    chat_key: SecretStr | None = None
    chat_timeout: float = Field(default=15, gt=0, le=60)
    chat_context: int = Field(default=4096, ge=1024)
    # In a container, the name of the machine that an operator means by localhost.
    chat_localhost: str | None = Field(default=None, pattern=r"^[A-Za-z0-9.-]+$")

    @model_validator(mode="after")
    def _complete(self) -> Self:
        if (self.chat_url or self.chat_model or self.chat_key) and not (self.chat_url and self.chat_model):
            raise ValueError(f"A chat endpoint needs both {PREFIX}CHAT_URL and {PREFIX}CHAT_MODEL")
        key = self.chat_key.get_secret_value() if self.chat_key else ""
        if not (key.isascii() and key.isprintable()):
            raise ValueError(f"{PREFIX}CHAT_KEY holds a character that no key has")
        return self
