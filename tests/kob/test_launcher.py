import os
import signal
import socket
import subprocess

import pytest

from tests.support.players import Player
from tests.support.server import KOB, free_port, is_running, wait_for

SERVICES = ("backend", "matching", "botrunner", "sensitiveword")


def refusal(*options, **settings):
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
    with player.connect() as link:
        link.send("practice", bot_id=player.add_bot(), house="medium")
        link.expect("match")
        link.expect("frame")
        processes = own_server.processes()
        assert len(processes) > len(SERVICES)
        assert own_server.stop(how) == (-how if how == signal.SIGKILL else 0)
    wait_for(lambda: not any(map(is_running, processes)))
    assert "Traceback" not in own_server.log


def test_a_busy_port_gets_one_line(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = busy.getsockname()[1]
        assert refusal("--port", port, "--data-dir", tmp_path).startswith(f"Port {port} is in use")


def test_a_data_folder_in_use_or_unusable_gets_one_line(server):
    assert "Another server" in refusal("--port", free_port(), "--data-dir", server.data_dir)
    assert "Cannot use" in refusal("--port", free_port(), "--data-dir", server.data_dir / "token.key")


@pytest.mark.parametrize("name", ["KOB_RATE_LIMITS", "KOB_DATABASE_URL"])
def test_a_bad_setting_gets_one_line(tmp_path, name):
    assert refusal("--data-dir", tmp_path, **{name: "sometimes"}).startswith(name)
