import os

import pytest


def need(found, what):
    """Skips on a machine that lacks it, but fails in CI."""
    if not found:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{what} is missing")
    return found
