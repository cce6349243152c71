"""A server on each database, which the tests of one file share."""

import pytest

from tests.support.server import QUICK, Server


@pytest.fixture(scope="module", params=["sqlite", "postgres"])
def site(request, tmp_path_factory):
    if request.param == "sqlite":
        yield request.getfixturevalue("server")
        return
    url = request.getfixturevalue("postgres").new_database()
    with Server(tmp_path_factory.mktemp("site"), KOB_DATABASE_URL=url, **QUICK) as running:
        yield running
