"""Builds the services of formats."""

from backend.app.parts import Parts


def wire(parts: Parts) -> list[object]:
    return []
