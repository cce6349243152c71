"""The requests and replies of groups."""

from datetime import datetime

from pydantic import BaseModel, Field

from backend.features.groups.access import GroupRole
from backend.infra.identity import User


class NewGroup(BaseModel):
    name: str


class GroupChange(BaseModel):
    """What is left out stays as it is."""

    name: str | None = None
    joining_open: bool | None = None
    asks_for_details: bool | None = None


class Group(BaseModel):
    id: int
    name: str
    role: GroupRole = Field(description="The caller's. A site admin is staff of every group.")
    joined: bool = Field(description="False for a site admin who is not a member.")
    members: int = Field(description="Staff included.")
    has_staff: bool = Field(description="False once the last of its staff has deleted their account.")
    join_code: str | None = Field(description="Only staff see it.")
    joining_open: bool
    asks_for_details: bool = Field(description="Whoever joins must give a name and a student ID.")
    details_missing: bool = Field(description="The group asks for details, and lacks the caller's.")
    created_at: datetime


class JoinCode(BaseModel):
    code: str = Field(description="In any case and with any spacing, or the whole link.")


class OwnDetails(BaseModel):
    real_name: str | None = None
    student_id: str | None = None


class JoinRequest(JoinCode, OwnDetails):
    """The details are needed, and kept, only if the group asks for them."""


class GroupInvitation(BaseModel):
    code: str = Field(description="In its plain form.")
    name: str
    asks_for_details: bool
    group_id: int | None = Field(description="Only if the caller is a member already.")


class MemberDetails(OwnDetails):
    email: str | None = None


class Member(BaseModel):
    user: User
    role: GroupRole
    joined_at: datetime
    details: MemberDetails | None = Field(description="Only staff see them.")


class MemberRole(BaseModel):
    role: GroupRole


class GroupNoticeText(BaseModel):
    text: str


class GroupNotice(BaseModel):
    id: int
    author: User | None = Field(description="None once the account is deleted.")
    text: str = Field(description="Plain text, as it was written.")
    created_at: datetime
    edited_at: datetime | None
