"""A cluster of two servers, with PostgreSQL and Redis."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from types import SimpleNamespace

import pytest

from tests.support.databases import Postgres, Redis
from tests.support.server import Server, wait_for


@contextmanager
def running_cluster(folders, **settings):
    """Start two `kob serve` at the same moment on an empty database."""
    with ExitStack() as stack, ThreadPoolExecutor(2) as threads:
        postgres, redis = stack.enter_context(Postgres()), stack.enter_context(Redis())
        settings |= {"KOB_DATABASE_URL": postgres.new_database(), "KOB_REDIS_URL": redis.url, "KOB_COUNTDOWN_MS": "0"}
        servers = [Server(folders.mktemp("node"), **settings) for _ in range(2)]
        a, b = threads.map(stack.enter_context, servers)
        wait_for(lambda: "Linked to" in a.log and "Linked to" in b.log)
        yield SimpleNamespace(a=a, b=b, postgres=postgres, redis=redis)


@pytest.fixture(scope="module")
def cluster(request, tmp_path_factory):
    """A cluster for one test module, with that module's SETTINGS."""
    with running_cluster(tmp_path_factory, **request.module.SETTINGS) as running:
        yield running
