"""Checks a member's real name, student ID and e-mail address."""

import re
import unicodedata

from backend.features.groups.limits import MAX_EMAIL, MAX_REAL_NAME, MAX_STUDENT_ID
from backend.features.groups.reasons import GroupReason
from backend.features.groups.schemas import MemberDetails, OwnDetails
from backend.infra.errors import RefusedError
from backend.infra.text import one_line, require_storable

_LIMITS = {"real_name": MAX_REAL_NAME, "student_id": MAX_STUDENT_ID, "email": MAX_EMAIL}
_EMAIL = re.compile(r"[^@\s]+@[^@\s]+")


def checked_details(details: MemberDetails) -> dict[str, str | None]:
    """Return the fields that the request set, tidied, by column."""
    columns = {field: _tidy(field, typed) for field, typed in details.model_dump(exclude_unset=True).items()}
    if (email := columns.get("email")) and not _EMAIL.fullmatch(email):
        raise RefusedError(GroupReason.NOT_AN_EMAIL, "email")
    return columns


def required_details(details: OwnDetails) -> dict[str, str | None]:
    """Return a student's own name and ID, tidied, by column. Both must be there."""
    columns = {field: _tidy(field, getattr(details, field)) for field in OwnDetails.model_fields}
    for field, value in columns.items():
        if not value:
            raise RefusedError(GroupReason.DETAILS_NEEDED, field)
    return columns


def _tidy(field: str, typed: str | None) -> str | None:
    text = one_line(require_storable(typed or "", field, _LIMITS[field]))
    if field != "real_name":  # A Chinese keyboard may type digits and @ at full width.
        text = require_storable(unicodedata.normalize("NFKC", text), field, _LIMITS[field])
    return text or None
