"""Users as the API shows them to others."""

from datetime import datetime

from pydantic import BaseModel, Field

from backend.infra.identity import User


class Profile(BaseModel):
    user: User
    created_at: datetime
    banned: bool = Field(description="A banned user is on no ladder.")
    uploaded_avatar: bool


class PointsAfter(BaseModel):
    match: int
    at: datetime
    points: int
    change: int


class Account(BaseModel):
    user: User
    created_at: datetime


class FoundAccounts(BaseModel):
    items: list[Account]
    deleted: list[int] = Field(description="An id that this site has not given out yet is in neither list.")
