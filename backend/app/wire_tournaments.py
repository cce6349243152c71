"""Builds the services of tournaments."""

from backend.app.parts import Parts


def wire(parts: Parts) -> list[object]:
    return []
