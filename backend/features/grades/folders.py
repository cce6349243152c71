"""Names each student's folder in the zip of submissions."""

import re
import unicodedata
from collections.abc import Iterable

from backend.features.tournaments.schemas import Participant
from botproject.layout import is_reserved
from botproject.submissions import is_skipped

_PART_BYTES = 60


def folder_names(people: Iterable[Participant]) -> dict[int, str]:
    """Return a name such as `0042_Jo-Doe_jo` for each entry's id. Each is allowed and distinct on every system."""
    folders: dict[int, str] = {}
    taken: set[str] = set()
    for person in people:
        if person.entry:
            parts = map(_plain, (person.student_id or "", person.real_name or "", person.user.username))
            name = "_".join(filter(None, parts)) or "user"
            while name.casefold() in taken or is_reserved(name) or is_skipped(name):
                name += f"-{person.user.id}"
            taken.add(name.casefold())
            folders[person.entry.entry_id] = name
    return folders


def _plain(text: str) -> str:
    """Keep letters with their accents, digits and underscores, and put a hyphen for anything else."""
    kept = (
        each if each == "_" or unicodedata.category(each)[0] in "LMN" else "-"
        for each in unicodedata.normalize("NFC", text)
    )
    return re.sub("-+", "-", "".join(kept)).encode()[:_PART_BYTES].decode(errors="ignore").strip("-")
