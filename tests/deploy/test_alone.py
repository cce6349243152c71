"""A service that cannot start says why in one line."""

import socket
import subprocess

import pytest

from tests.support.processes import environment
from tests.support.server import KOB, free_port

TOKEN = "hunter2-hunter2-hunter2"


def refusal(name, **settings):
    done = subprocess.run(
        [*KOB, "service", name], capture_output=True, text=True, env=environment(settings), timeout=60
    )
    assert done.returncode == 1, done
    assert "hunter2" not in done.stderr
    (line,) = (line for line in done.stderr.splitlines() if '"message": "Starting"' not in line)
    return line


@pytest.fixture
def backend(tmp_path):
    settings = {"KOB_PORT": str(free_port()), "KOB_DATA_DIR": str(tmp_path)}
    for name in ("MATCHING", "BOTRUNNER", "SENSITIVEWORD"):
        settings |= {f"KOB_{name}_URL": f"http://127.0.0.1:{free_port()}", f"KOB_{name}_TOKEN": TOKEN}
    return settings


def test_there_is_no_default_token():
    assert refusal("botrunner") == "Set KOB_BOTRUNNER_PORT, KOB_BOTRUNNER_TOKEN."
    assert refusal("matching", KOB_MATCHING_TOKEN="hunter2").startswith("KOB_MATCHING_TOKEN: It must be 16")


def test_a_busy_port_is_named():
    with socket.create_server(("127.0.0.1", 0)) as busy:
        settings = {"KOB_MATCHING_PORT": str(free_port()), "KOB_MATCHING_METRICS_PORT": str(busy.getsockname()[1])}
        assert refusal("matching", KOB_MATCHING_TOKEN=TOKEN, **settings).endswith("with KOB_MATCHING_METRICS_PORT.")


def test_each_url_of_a_list_is_checked(backend):
    backend["KOB_BOTRUNNER_URL"] += f",127.0.0.1:{free_port()}"
    assert refusal("backend", **backend).startswith("KOB_BOTRUNNER_URL: It must look like")


def test_a_database_that_is_not_there_gets_no_traceback(backend):
    url = f"postgresql://kob:hunter2@127.0.0.1:{free_port()}/kob"
    assert refusal("backend", **backend, KOB_DATABASE_URL=url).startswith("Cannot use PostgreSQL")
