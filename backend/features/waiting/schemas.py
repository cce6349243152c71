"""A place in line as the API shows it."""

from typing import Literal

from backend.infra.scheduling.usage import PlaceInLine


class Waiting(PlaceInLine):
    kind: Literal["save", "trial", "test_run", "replay", "redaction", "similarity", "position"]
