import signal

import pytest
from hypothesis import HealthCheck, settings

from tests.support.databases import Postgres, Redis
from tests.support.server import QUICK, Server

# A background job starts with Ctrl-C ignored, and the commands that tests interrupt would inherit that.
signal.signal(signal.SIGINT, signal.default_int_handler)
settings.register_profile("seeded", derandomize=True, deadline=None, suppress_health_check=[HealthCheck.too_slow])
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """Shared, so a test must bring its own users and leave every service running."""
    with Server(tmp_path_factory.mktemp("server"), **QUICK) as running:
        yield running


@pytest.fixture
def own_server(tmp_path):
    """Empty, and the test's to break."""
    with Server(tmp_path, **QUICK) as running:
        yield running


@pytest.fixture(scope="session")
def postgres():
    """Shared, so a test takes a `new_database()` and leaves the server running."""
    with Postgres() as running:
        yield running


@pytest.fixture(scope="session")
def redis():
    """Shared, so a test leaves it running."""
    with Redis() as running:
        yield running


@pytest.fixture(params=["sqlite", "postgres"])
def database_url(request):
    """Runs the test on each database, empty. None stands for SQLite."""
    return request.getfixturevalue("postgres").new_database() if request.param == "postgres" else None


@pytest.fixture
def anyio_backend():
    return "asyncio"


def pytest_collection_modifyitems(items):
    """The long files first, so that none is left to run alone at the end. Last, what gets only idle CPU."""
    rank = {"browser": 0, "cluster": 0, "backend": 1}
    items.sort(key=lambda item: 3 if item.path.name == "test_series.py" else rank.get(item.nodeid.split("/")[1], 2))
