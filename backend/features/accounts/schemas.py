"""The requests and replies of the account routes."""

from datetime import datetime

from pydantic import BaseModel, Field

from backend.infra.identity import User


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
