from contextlib import suppress
from pathlib import Path
from urllib.parse import urlsplit

from pydantic import Field, SecretStr, ValidationInfo, field_validator
from pydantic_settings import BaseSettings, SettingsConfigDict


def _is_url(text: str, *schemes: str) -> bool:
    with suppress(ValueError):  # Its message may quote a password.
        url = urlsplit(text)
        return text.startswith(tuple(f"{scheme}://" for scheme in schemes)) and url.port != 0
    return False


class Options(BaseSettings):
    """What an operator may choose."""

    model_config = SettingsConfigDict(env_prefix="KOB_", env_ignore_empty=True, hide_input_in_errors=True)

    database_url: SecretStr | None = Field(None, description="PostgreSQL, in place of the data folder's SQLite.")
    redis_url: SecretStr | None = Field(None, description="What lets several backends share that database.")
    lease_ms: int = Field(5000, ge=1000, description="How long a silent backend keeps its matches.")
    rate_limits: bool = True
    trusted_proxies: str = "127.0.0.1,::1"
    login_days: float = Field(30, gt=0, le=3650)
    countdown_ms: int = Field(3000, ge=0, le=60_000)
    return_ms: int = Field(30_000, ge=0, description="How long a match cut by a restart waits for its players.")
    league_pause_ms: int = Field(20_000, ge=0, description="Between regular league rounds. Placing does not wait.")

    @field_validator("database_url")
    @classmethod
    def _check_database_url(cls, url: SecretStr | None) -> SecretStr | None:
        if url and not _is_url(url.get_secret_value(), "postgresql", "postgres", "postgresql+asyncpg"):
            raise ValueError("It must look like postgresql://user:password@host:5432/name, with symbols %-encoded")
        return url

    @field_validator("redis_url")
    @classmethod
    def _check_redis_url(cls, url: SecretStr | None, others: ValidationInfo) -> SecretStr | None:
        if url and not _is_url(url.get_secret_value(), "redis", "rediss", "unix"):
            raise ValueError("It must look like redis://:password@host:6379/0, with symbols %-encoded")
        if url and not others.data.get("database_url"):
            raise ValueError("It needs KOB_DATABASE_URL too, because backends cannot share SQLite")
        return url


class Settings(Options):
    """With what the launcher fills in."""

    host: str
    port: int
    data_dir: Path
    matching_url: str
    matching_token: SecretStr
    botrunner_url: str
    botrunner_token: SecretStr
    sensitiveword_url: str
    sensitiveword_token: SecretStr
