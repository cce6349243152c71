"""Schemathesis on a running server's OpenAPI document."""

import subprocess
import sys

from tests.support.players import ALWAYS_UP, Player, play_match


def fuzz(server, folder, *options, logged_in=True):
    """Fuzz the API, and fail on any 5xx.

    A user, a bot, a duel and a match with low ids are made first, so that requests get past the 404.
    """
    if logged_in:
        player = Player(server)
        play_match(player, Player(server))
        easy = next(each["id"] for each in player.get("/league", limit=100)["items"] if each["house"] == "easy")
        duel = {"opponent": easy, "games": 1}
        player.call("POST", f"/bots/{player.add_bot(ALWAYS_UP)}/duels", json=duel).raise_for_status()
        options += ("--header", f"Authorization: Bearer {player.token}", "--exclude-path", "/api/v1/auth/logout")
    command = [sys.executable, "-m", "schemathesis.cli", "run", f"{server.url}/openapi.json", "--no-color"]
    command += ["--checks", "not_a_server_error", "--generation-database", "none", "--suppress-health-check", "all"]
    environment = server.environment | {"NO_PROXY": "127.0.0.1"}
    done = subprocess.run([*command, *options], cwd=folder, env=environment, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    assert "Traceback" not in server.log
    return done.stdout
