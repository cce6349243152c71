"""Builds the services of staff."""

from backend.app.parts import Parts


def wire(parts: Parts) -> list[object]:
    return [parts.database]
