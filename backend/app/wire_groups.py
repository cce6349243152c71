"""Builds the services of groups."""

from backend.app.parts import Parts


def wire(parts: Parts) -> list[object]:
    return []
