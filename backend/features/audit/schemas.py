"""The log of staff actions as the API shows it."""

from datetime import datetime

from pydantic import BaseModel, Field

from backend.infra.identity import User


class StaffAction(BaseModel):
    id: int
    created_at: datetime
    actor: User | None = Field(description="None for `kob admin`, and for a deleted account.")
    by_command: bool = Field(description="Whether it was done with `kob admin`.")
    action: str = Field(description="Such as `ban`. Later releases add more.")
    user: User | None = Field(description="Whom it was done to.")
    subject: str
    reason: str
    group_id: int | None
    tournament_id: int | None


class StaffActionPage(BaseModel):
    items: list[StaffAction] = Field(description="Newest first.")
    next: str | None
