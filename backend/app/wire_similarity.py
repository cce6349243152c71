"""Builds the services of similarity."""

from backend.app.parts import Parts


def wire(parts: Parts) -> list[object]:
    return []
