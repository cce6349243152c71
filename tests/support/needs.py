"""Skipping a test whose tool is not installed."""

import os
from typing import TypeVar

import pytest

Found = TypeVar("Found")


def need(found: Found | None, what: str) -> Found:
    """Return what was found. If it is missing, skip the test, or in CI fail it."""
    if not found:
        if os.environ.get("CI"):
            pytest.fail(f"{what} is missing")
        pytest.skip(f"{what} is missing")
    return found
