"""The requests and replies of rosters."""

from datetime import datetime
from typing import Annotated, Literal

from pydantic import BaseModel, Field

from backend.features.rosters.reading.people import MAX_PEOPLE
from backend.infra.db.schema import MAX_ID
from backend.infra.identity import User

RowAction = Literal["new", "changed", "unchanged", "undecided", "left"]
_UserId = Annotated[int, Field(ge=0, le=MAX_ID)]


class PersonDetails(BaseModel):
    name: str | None
    student_id: str | None
    email: str | None


class RosterAccount(PersonDetails):
    user: User
    status: Literal["no_link", "link_issued", "signed_in", "own_account", "left", "not_listed"] = Field(
        description="The first three are for accounts that the roster created. `not_listed`: no import has listed them."
    )
    resettable: bool


class PreviewRow(PersonDetails):
    row: int
    action: RowAction = Field(
        description="`undecided`: the import must make a `choice`. `left`: they left the group, and stay out."
    )
    account: RosterAccount | None = Field(description="Their account, with its present details.")
    candidates: list[int] = Field(description="The ids of those in `others` who may be this person.")


class SkippedRow(BaseModel):
    row: int
    text: str


class RosterPreview(BaseModel):
    people: list[PreviewRow]
    others: list[RosterAccount] = Field(description="The members whom no row matches.")
    sheet: str | None
    columns: dict[str, str] = Field(description="The heading of each column that was used.")
    skipped: list[SkippedRow] = Field(description="Titles, totals and other rows that are not people.")


class ImportRow(BaseModel):
    row: int | None = Field(None, ge=0, le=MAX_ID, description="For messages. By default, the place in the list.")
    name: str | None = Field(None, max_length=1000)
    student_id: str | None = Field(None, max_length=1000)
    email: str | None = Field(None, max_length=1000)
    choice: _UserId | Literal["new"] | None = Field(
        None, description="One of the preview's `others`, or a new account."
    )


class RosterImport(BaseModel):
    people: list[ImportRow] = Field(min_length=1, max_length=MAX_PEOPLE)
    remove: list[_UserId] = Field([], max_length=MAX_PEOPLE, description="Those of `others` to take out of the group.")


class ImportOutcome(BaseModel):
    created: int
    changed: int
    unchanged: int
    removed: int


class LinkRequest(BaseModel):
    replace: bool = Field(False, description="Also replace unused links that are still valid.")


class SignInSlip(PersonDetails):
    user: User
    token: str = Field(description="The link is `/sign-in#TOKEN`. It is shown only this once.")
    expires_at: datetime
