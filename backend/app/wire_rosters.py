"""Builds the services of rosters."""

from backend.app.parts import Parts


def wire(parts: Parts) -> list[object]:
    return []
