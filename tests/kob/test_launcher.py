"""`kob serve`: starting, restarting and stopping the services."""

import os
import signal
import socket
import subprocess

import pytest

from servicekit.addresses import network_urls
from tests.support.players import Player
from tests.support.server import KOB, Server, free_port, is_running, wait_for

SERVICES = ("backend", "matching", "botrunner", "sensitiveword")


def startup_error(*options, **settings):
    done = subprocess.run(
        [*KOB, "serve", *map(str, options)], capture_output=True, text=True, env=os.environ | settings, timeout=60
    )
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (1, "", 1), done
    return done.stderr


def test_it_prints_the_address_and_the_languages(server):
    assert f"running at {server.url}\n" in server.log
    (line,) = (line for line in server.log.splitlines() if "Bot languages" in line)
    assert "Python" in line
    assert "Java" in line


@pytest.mark.slow
def test_on_every_interface_it_prints_and_shares_the_network_address(server, tmp_path):
    assert server.http.get("/api/v1/public-url").json() == {"url": None}
    with Server(tmp_path, KOB_HOST="0.0.0.0") as everywhere:
        url = next(iter(network_urls("0.0.0.0", everywhere.port)), None)
        assert (f"Others can open {url}\n" in everywhere.log) == bool(url)
        assert everywhere.http.get("/api/v1/public-url").json() == {"url": url}
        through_a_proxy = {"X-Forwarded-For": "203.0.113.9"}
        assert everywhere.http.get("/api/v1/public-url", headers=through_a_proxy).json() == {"url": None}


def test_a_service_that_dies_is_restarted(own_server):
    player = Player(own_server)
    for name in SERVICES:
        own_server.kill(name)
    wait_for(own_server.healthy)
    assert all(f"{name} stopped" in own_server.log for name in SERVICES)
    assert player.add_bot()


@pytest.mark.parametrize("how", [signal.SIGTERM, signal.SIGINT, signal.SIGKILL], ids=lambda how: how.name)
def test_nothing_is_left_running(own_server, how):
    player = Player(own_server)
    with player.connect() as client:
        client.send("practice", bot_id=player.add_bot(), house="medium")
        client.expect("match")
        client.expect("frame")
        processes = own_server.processes()
        assert len(processes) > len(SERVICES)
        assert own_server.stop(how) == (-how if how == signal.SIGKILL else 0)
    wait_for(lambda: not any(map(is_running, processes)))
    assert "Traceback" not in own_server.log


def test_a_busy_port_gets_one_line(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = busy.getsockname()[1]
        assert startup_error("--port", port, "--data-dir", tmp_path).startswith(f"Port {port} is in use")


def test_a_data_folder_in_use_or_unusable_gets_one_line(server):
    assert "Another server" in startup_error("--port", free_port(), "--data-dir", server.data_dir)
    assert "Cannot use" in startup_error("--port", free_port(), "--data-dir", server.data_dir / "token.key")


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("KOB_RATE_LIMITS", "sometimes"),
        ("KOB_LOG_FORMAT", "xml"),
        ("KOB_PUBLIC_URL", "kob.example.org"),
        ("KOB_PUBLIC_URL", "https://me:hunter2@kob.example.org/kob"),
        ("KOB_DATABASE_URL", "postgresql://kob:hunter2/hunter2@127.0.0.1/kob"),
        ("KOB_REDIS_URL", "redis://:hunter2/hunter2@127.0.0.1"),
        ("KOB_REDIS_URL", "redis://:hunter2@127.0.0.1"),  # It has no database to go with.
    ],
)
@pytest.mark.slow
def test_a_bad_setting_gets_one_line(tmp_path, name, value):
    line = startup_error("--data-dir", tmp_path, **{name: value})
    assert line.startswith(name)
    assert "hunter2" not in line


@pytest.mark.slow
def test_a_small_service_inherits_no_secret_but_its_token(tmp_path, postgres):
    secrets = {"KOB_DATABASE_URL": postgres.new_database(), "PGPASSWORD": postgres.password}
    with Server(tmp_path, **secrets, KOB_LOG_LEVEL="error") as server:
        environment = server.service("botrunner").environ()
    assert "Data: PostgreSQL (KOB_DATABASE_URL)\n" in server.log
    assert postgres.password not in str(environment)
    ours = {name for name in environment if name.startswith("KOB_") and not name.startswith("KOB_BOTRUNNER_")}
    assert ours == {"KOB_LAUNCHED", "KOB_LOG_LEVEL"}
