import pytest
from hypothesis import HealthCheck, settings

from tests.support.server import QUICK, Server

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
