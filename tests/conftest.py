"""The servers and databases that tests share, the order of the tests, and which of them are slow."""

import compileall
import gc
import re
import signal
import tomllib

import pytest
from hypothesis import HealthCheck, settings

from tests.support.databases import Postgres, Redis
from tests.support.paths import ROOT
from tests.support.server import QUICK, Server

# A background job starts with Ctrl-C ignored, and the commands that tests interrupt would inherit that.
signal.signal(signal.SIGINT, signal.default_int_handler)
gc.set_threshold(20_000)  # The default of 700 has the collector scan the same objects again and again.
settings.register_profile("seeded", derandomize=True, deadline=None, suppress_health_check=[HealthCheck.too_slow])
settings.load_profile("seeded")

SLOW_FIXTURES = {"own_server", "own_postgres", "rate_limited_server", "server_with_chat", "each_runner", "setup"}
"""The fixtures that start more servers or runners. A test that uses one is marked `slow`."""
SLOW_PATHS = (
    "backend/features/league/test_gomoku.py",
    "backend/features/league/test_league.py",
    "backend/features/waiting/",
    "benchmarks/",
    "botrunner/test_cpp.py",
    "botrunner/test_gomoku.py",
    "botrunner/test_java.py",
    "botrunner/test_javascript.py",
    "botrunner/test_load.py",
    "botrunner/test_prints.py",
    "botrunner/test_series.py",
    "botrunner/test_service.py",
    "browser/",
    "cluster/",
    "deploy/",
    "games/gomoku/test_gomoku_house.py",
    "games/snake/test_house.py",
    "games/test_contract.py",
    "games/test_series.py",
    "kob/test_duel.py",
    "sensitiveword/test_long_text.py",
)
"""The folders and files in which every test is marked `slow`."""


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """A server that all tests share. A test makes its own users, and leaves every service running."""
    with Server(tmp_path_factory.mktemp("server"), **QUICK) as running:
        yield running


@pytest.fixture
def own_server(tmp_path):
    """A new, empty server that the test may break."""
    with Server(tmp_path, **QUICK) as running:
        yield running


@pytest.fixture(scope="session")
def postgres():
    """A PostgreSQL server that all tests share. A test takes a `new_database()`, and leaves the server running."""
    with Postgres() as running:
        yield running


@pytest.fixture(scope="session")
def redis():
    """A Redis server that all tests share. A test leaves it running."""
    with Redis() as running:
        yield running


@pytest.fixture(params=["sqlite", "postgres"])
def database_url(request):
    """The URL of an empty database, or None for SQLite. The test runs once on each kind."""
    return request.getfixturevalue("postgres").new_database() if request.param == "postgres" else None


@pytest.fixture
def anyio_backend():
    return "asyncio"


def pytest_configure(config):
    """Compile our packages once. Under PYTHONDONTWRITEBYTECODE, every server and command would do it again."""
    if not hasattr(config, "workerinput"):
        project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))
        for package in project["tool"]["hatch"]["build"]["targets"]["wheel"]["packages"]:
            compileall.compile_dir(ROOT / package, rx=re.compile("/(templates|kits)/"), quiet=2)


@pytest.hookimpl(tryfirst=True)  # Before `-m` selects by the marker.
def pytest_collection_modifyitems(items):
    """Mark the slow tests, and sort the files.

    The long files go first, so that none is left to run alone at the end. Series go last, as they get the least CPU.
    """
    for item in items:
        if SLOW_FIXTURES.intersection(item.fixturenames) or item.nodeid.removeprefix("tests/").startswith(SLOW_PATHS):
            item.add_marker(pytest.mark.slow)
    rank = {"browser": 0, "cluster": 0, "backend": 1}
    items.sort(key=lambda item: 3 if item.path.name == "test_series.py" else rank.get(item.nodeid.split("/")[1], 2))


def pytest_collection_finish():
    """Leave the modules and tests, which last to the end, out of garbage collection."""
    gc.freeze()
