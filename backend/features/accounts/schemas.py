"""The requests and replies of the account routes."""

from datetime import datetime

from pydantic import BaseModel, Field

from backend.features.accounts.roles import Role
from backend.features.accounts.sign_up import SignUpPolicy
from backend.infra.errors import Problem
from backend.infra.identity import User


class Credentials(BaseModel):
    username: str
    password: str


class InvitationCode(BaseModel):
    invitation: str | None = Field(None, description="An invitation's code, or the join code of a teacher's group.")


class Registration(InvitationCode, Credentials):
    password_again: str | None = Field(None, description="If given, it must equal the password.")


class SignUpSetting(BaseModel):
    policy: SignUpPolicy


class SignUpCheck(SignUpSetting):
    refusal: Problem | None = Field(description="Why signing up would be refused, if it would.")


class LinkToken(BaseModel):
    token: str = Field(description="What follows `/sign-in#` in the link.")


class LinkOwner(BaseModel):
    user: User | None = Field(description="None for the link that makes the first admin.")


class LinkSignIn(LinkToken):
    username: str | None = Field(None, description="If given, the user's new name.")
    password: str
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


class SiteRole(BaseModel):
    role: Role


class NewToken(BaseModel):
    name: str = Field(description="What it is for, such as the machine that will hold it.")


class PersonalToken(BaseModel):
    id: int
    name: str
    created_at: datetime
    last_used_at: datetime | None = Field(description="Its last call or new socket, to within a minute.")


class CreatedToken(PersonalToken):
    token: str = Field(description="Send it as `Authorization: Bearer`. It is shown only this once.")
