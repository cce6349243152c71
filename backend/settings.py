from pathlib import Path

from pydantic import Field, SecretStr
from pydantic_settings import BaseSettings, SettingsConfigDict


class Options(BaseSettings):
    """What an operator may choose."""

    model_config = SettingsConfigDict(env_prefix="KOB_", env_ignore_empty=True)

    database_url: SecretStr | None = Field(None, description="PostgreSQL, in place of the data folder's SQLite.")
    redis_url: SecretStr | None = Field(None, description="What lets several backends share that database.")
    lease_ms: int = Field(5000, ge=1000, description="How long a silent backend keeps its matches.")
    rate_limits: bool = True
    trusted_proxies: str = "127.0.0.1,::1"
    login_days: float = Field(30, gt=0, le=3650)
    countdown_ms: int = Field(3000, ge=0, le=60_000)
    return_ms: int = Field(30_000, ge=0, description="How long a match cut by a restart waits for its players.")
    league_pause_ms: int = Field(20_000, ge=0, description="Between regular league rounds. Placing does not wait.")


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
