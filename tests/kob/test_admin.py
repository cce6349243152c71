"""`kob admin`: notices, broadcasts, password resets and bans."""

import pytest
from typer.testing import CliRunner

from kob.cli import app
from tests.support.admin import admin
from tests.support.players import PASSWORD, Player, SpectatorClient, error_code, play_match
from tests.support.server import QUICK, Server, paused


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """A server for this module, since the shared one's sockets expect no broadcast."""
    with Server(tmp_path_factory.mktemp("admin"), **QUICK) as running:
        yield running


def log_in(player, password):
    return player.call("POST", "/auth/login", json={"username": player.name, "password": password})


def test_notices_are_posted_listed_and_removed(server):
    with SpectatorClient(server) as spectator:
        number = admin(server, "notice", " 期末比赛 🐍", "周五\r\n<b>下午</b>\r\n").split()[-1].rstrip(".")
        spectator.until("notices")
    (notice,) = server.http.get("/api/v1/notices").json()
    assert (notice["title"], notice["text"]) == ("期末比赛 🐍", "周五\n<b>下午</b>")
    assert admin(server, "notices").startswith(f"{number}\t")
    admin(server, "remove-notice", number)
    assert server.http.get("/api/v1/notices").json() == []
    assert "no such notice" in admin(server, "remove-notice", number, code=1)
    assert admin(server, "notice", " ", code=1) == "The title must be filled in.\n"


def test_a_broadcast_reaches_players_and_watchers(server):
    with SpectatorClient(server) as spectator, Player(server).connect() as client:
        assert admin(server, "broadcast", "五分钟后重启") == "Sent to 2 open connections.\n"
        message = client.expect("broadcast")
        assert (message["text"], spectator.until("broadcast")) == ("五分钟后重启", message)


def test_a_broadcast_that_reaches_nobody_says_so(own_server, monkeypatch):
    assert "Nobody is connected" in admin(own_server, "broadcast", "hello")
    with monkeypatch.context() as patch, paused(own_server.service("backend")):
        patch.setattr("backend.features.admin.broadcasts._RECEIPT_SECONDS", 0.3)
        assert "does not answer" in admin(own_server, "broadcast", "hello", code=1)
    own_server.stop()
    assert "no server is running" in admin(own_server, "broadcast", "hello", code=1)


def test_a_reset_password_replaces_the_old_and_ends_the_logins(server):
    player = Player(server)
    with player.connect() as client:
        password = admin(server, "reset-password", player.name.upper()).split()[-1]
        assert (client.refusal(), client.closed_with()) == ("not_logged_in", 4401)
    assert [log_in(player, each).status_code for each in (PASSWORD, password)] == [401, 200]
    assert "no such user" in admin(server, "reset-password", "nobody", code=1)


def test_a_ban_shuts_a_user_out_and_can_be_lifted_with_nothing_lost(server):
    cheat, other = Player(server), Player(server)
    play_match(cheat, other)
    before = other.get("/ladder/me")["rank"]
    with cheat.connect() as client:
        assert "is not banned" in admin(server, "unban", cheat.name)
        assert admin(server, "ban", cheat.name) == "Banned.\n"
        assert "already banned" in admin(server, "ban", cheat.name)
        assert (client.refusal(), client.closed_with()) == ("not_logged_in", 4401)
    assert error_code(log_in(cheat, PASSWORD), 403) == "banned"
    assert cheat.id not in [each["user"]["id"] for each in other.get("/ladder")["items"]]
    assert other.get("/ladder/me")["rank"] == before - 1
    reset = admin(server, "reset-password", cheat.name)
    assert "is banned" in reset
    assert admin(server, "unban", cheat.name) == "The ban is lifted.\n"
    cheat.token = log_in(cheat, reset.split()[-1]).json()["token"]
    assert (cheat.points(), other.get("/ladder/me")["rank"]) == (1505, before)


def test_a_wrong_folder_is_named_and_left_alone(tmp_path):
    done = CliRunner().invoke(app, ["admin", "notices", "--data-dir", str(tmp_path)])
    assert (done.exit_code, list(tmp_path.iterdir())) == (1, [])
    assert "--data-dir" in done.output
