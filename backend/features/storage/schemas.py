"""A user's use of storage, as the API shows it."""

from pydantic import BaseModel, Field


class Quota(BaseModel):
    used: int
    limit: int


class BotUsage(BaseModel):
    id: int
    title: str
    versions: int
    bytes: int


class Usage(BaseModel):
    bots: Quota
    code_bytes: Quota = Field(description="Every kept version of every bot, with its compile errors.")
    code_by_bot: list[BotUsage] = Field(description="Largest first.")
    practice_matches: Quota = Field(description="Listed, unrated matches with no other user in them.")
    logs: int = Field(description="Bot logs. The oldest expire, so they never cause a refusal.")
    log_bytes: int
