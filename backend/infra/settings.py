"""The backend's settings, which are read from `KOB_` environment variables."""

import re
from contextlib import suppress
from pathlib import Path
from typing import Annotated
from urllib.parse import urlsplit

from pydantic import BeforeValidator, Field, SecretStr, ValidationInfo, field_validator
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict

from servicekit.listening import Listening, Port
from servicekit.settings import Token


def _is_url(text: str, *schemes: str) -> bool:
    with suppress(ValueError):  # Its message may quote a password.
        url = urlsplit(text)
        return text.startswith(tuple(f"{scheme}://" for scheme in schemes)) and url.port != 0
    return False


def _service_urls(listed: str) -> list[str]:
    urls = [url.strip().rstrip("/") for url in listed.split(",")]
    for url in urls:
        if not (_is_url(url, "http", "https") and urlsplit(url).hostname) or re.search(r"[\s@?#]", url):
            raise ValueError("It must look like http://host:port, with commas between several")
    return list(dict.fromkeys(urls))


_Urls = Annotated[list[str], NoDecode, BeforeValidator(_service_urls)]


class Options(BaseSettings):
    """The settings that an operator may choose."""

    model_config = SettingsConfigDict(env_prefix="KOB_", env_ignore_empty=True, hide_input_in_errors=True)

    database_url: SecretStr | None = Field(None, description="PostgreSQL, in place of the data folder's SQLite.")
    redis_url: SecretStr | None = Field(None, description="What lets several backends share that database.")
    lease_ms: int = Field(5000, ge=1000, description="How long a silent backend keeps its matches.")
    public_url: str | None = Field(None, description="Where others reach the site, for the links that users copy.")
    rate_limits: bool = True
    ladder_limits: bool = Field(True, description="The daily limit on a pair's rated matches, and waits for dodging.")
    trusted_proxies: str = "127.0.0.1,::1"
    login_days: float = Field(30, gt=0, le=3650)
    countdown_ms: int = Field(3000, ge=0, le=60_000)
    return_ms: int = Field(30_000, ge=0, description="How long a match cut by a restart waits for its players.")
    league_pause_ms: int = Field(20_000, ge=0, description="Between regular league rounds. Placing does not wait.")

    @field_validator("public_url")
    @classmethod
    def _check_public_url(cls, typed: str | None) -> str | None:
        if not typed or not (url := typed.strip().rstrip("/").lower()):
            return None
        if not (_is_url(url, "http", "https") and re.fullmatch(r"https?://(\[[0-9a-f:.]+\]|[\w.-]+)(:\d+)?", url)):
            raise ValueError("It must look like https://kob.example.org or http://192.168.1.20:3000, with no path")
        return url

    @field_validator("database_url")
    @classmethod
    def _check_database_url(cls, url: SecretStr | None) -> SecretStr | None:
        if url:
            from backend.infra.db.engines import postgres_dsn  # Here, to spare the launcher SQLAlchemy otherwise.

            postgres_dsn(url.get_secret_value())
        return url

    @field_validator("redis_url")
    @classmethod
    def _check_redis_url(cls, url: SecretStr | None, others: ValidationInfo) -> SecretStr | None:
        if url and not _is_url(url.get_secret_value(), "redis", "rediss", "unix"):
            raise ValueError("It must look like redis://:password@host:6379/0, with symbols %-encoded")
        if url and not others.data.get("database_url"):
            raise ValueError("It needs KOB_DATABASE_URL too, because backends cannot share SQLite")
        return url


class Settings(Options, Listening):
    """All of the backend's settings: the operator's options, and those that the launcher fills in."""

    port: Port = 3000
    data_dir: Path
    matching_url: _Urls
    matching_token: Token
    botrunner_url: _Urls
    botrunner_token: Token
    sensitiveword_url: _Urls
    sensitiveword_token: Token
    first_admin_token: SecretStr | None = Field(None, description="For the link that `kob serve` prints.")
