from dataclasses import dataclass
from datetime import datetime

from pydantic import BaseModel, Field


class User(BaseModel):
    id: int
    username: str
    avatar: str = Field(description="The path of a PNG that needs no token.")


def user_of(user_id: int, name: str, avatar_version: int = 0) -> User:
    return User(id=user_id, username=name, avatar=f"/api/v1/users/{user_id}/avatar.png?v={avatar_version}")


@dataclass(frozen=True, slots=True)
class Login:
    id: str
    user: User


class Credentials(BaseModel):
    username: str
    password: str


class Registration(Credentials):
    password_again: str | None = Field(None, description="If given, it must equal the password.")


class PasswordChange(BaseModel):
    current_password: str
    password: str
    password_again: str | None = Field(None, description="If given, it must equal the password.")


class Confirmation(BaseModel):
    password: str


class NameChange(Confirmation):
    username: str


class Session(BaseModel):
    token: str = Field(description="Send it as `Authorization: Bearer`.")
    expires_at: datetime
    user: User
