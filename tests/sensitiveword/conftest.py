"""A redactor shared by all tests, so that the model is loaded once."""

import pytest

from sensitiveword.redactor import Redactor
from sensitiveword.settings import ListSettings


@pytest.fixture(scope="session")
def redactor():
    return Redactor(ListSettings(mask_list=None, allow_list=None))
