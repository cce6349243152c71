"""The requests and replies of the staff console."""

from datetime import datetime
from typing import Literal

from pydantic import BaseModel, Field

from backend.features.accounts.roles import Role
from backend.features.accounts.schemas import Credentials, LinkToken, SiteRole
from backend.infra.identity import User
from botrunner.models import Capacity

UserFilter = Literal["admin", "teacher", "user", "banned"]


class FirstAdmin(Credentials, LinkToken):
    password_again: str | None = Field(None, description="If given, it must equal the password.")


class ManagedUser(User):
    role: Role
    banned: bool
    has_password: bool = Field(description="False while the account waits for its sign-in link to be used.")
    created_at: datetime


class ManagedUserPage(BaseModel):
    items: list[ManagedUser] = Field(description="Newest first, after the user who has just the name searched for.")
    next: str | None


class UserName(BaseModel):
    username: str


class NewUser(UserName, SiteRole):
    pass


class BanChange(BaseModel):
    banned: bool
    reason: str = Field("", description="For the log.")


class UserLink(BaseModel):
    user: User
    token: str = Field(description="The link is `/sign-in#TOKEN`. It is shown only this once.")
    expires_at: datetime


class RandomPassword(BaseModel):
    password: str


class SiteNoticeDraft(BaseModel):
    title: str
    text: str = ""


class PostedNotice(BaseModel):
    id: int


class BroadcastDraft(BaseModel):
    text: str


class NewInvitation(BaseModel):
    note: str = Field("", description="Whom it is for.")
    max_uses: int = Field(1, ge=1, le=10_000)
    days: int = Field(7, ge=1, le=365)


class Invitation(BaseModel):
    id: int
    code: str = Field(description="The link is `/register#CODE`.")
    note: str
    made_by: User
    uses: int
    max_uses: int
    expires_at: datetime


class BatchQueue(BaseModel):
    kind: str = Field(description="`tournament`, `duel` or `league`.")
    waiting: int = Field(description="Maps, each played from both seats.")
    running: int
    waiting_since: datetime | None


class RequestQueue(BaseModel):
    kind: str = Field(description="Such as `save` or `test_run`.")
    waiting: int
    running: int


class RunnerStatus(BaseModel):
    url: str
    up: bool
    capacity: Capacity | None
    jobs: int = Field(description="The batch jobs that it is playing.")


class DiskStatus(BaseModel):
    database: Literal["SQLite", "PostgreSQL"]
    database_bytes: int
    free_bytes: int | None = Field(description="None on PostgreSQL, which does not tell.")
    total_bytes: int | None


class SiteStatus(BaseModel):
    not_ready: list[str] = Field(description="As `/healthz` names them.")
    backends: int
    batches: list[BatchQueue]
    requests: list[RequestQueue]
    runners: list[RunnerStatus]
    disk: DiskStatus
