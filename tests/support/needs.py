import os
from typing import TypeVar

import pytest

Found = TypeVar("Found")


def need(found: Found | None, what: str) -> Found:
    """Skips on a machine that lacks it, but fails in CI."""
    if not found:
        if os.environ.get("CI"):
            pytest.fail(f"{what} is missing")
        pytest.skip(f"{what} is missing")
    return found
