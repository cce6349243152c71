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
    code_bytes: Quota = Field(description="All kept versions and uploads. A content that occurs again counts once.")
    code_by_bot: list[BotUsage] = Field(description="Largest first. A content that bots share shows under each.")
    unsaved_bytes: int = Field(description="The part of `code_bytes` that is uploads which no bot uses.")
    practice_matches: Quota = Field(description="Listed, unrated matches with no other user in them.")
    logs: int = Field(description="Bot logs. The oldest expire, so they never cause a refusal.")
    log_bytes: int
