"""A user's `kob` commands, with a personal token and a configuration folder of their own."""

import os
import subprocess
from contextlib import contextmanager

from typer.testing import CliRunner

from kob.cli import app
from tests.support.players import Player
from tests.support.server import KOB, wait_for


def new_token(player, name="laptop"):
    return player.call("POST", "/me/tokens", json={"name": name}).raise_for_status().json()


class Terminal:
    """A terminal that is logged in as `player`, who by default is a new user."""

    def __init__(self, server, folder, player=None):
        self.player = player or Player(server)
        self.token, self.home = new_token(self.player), folder / f"home-{self.player.name}"
        self.environment = {"XDG_CONFIG_HOME": str(self.home), "no_proxy": "*"}
        self("login", server.url, "--token", self.token["token"])

    def __call__(self, *arguments, code=0, typed=None):
        """Run a command, check its exit code, and return its output."""
        done = CliRunner().invoke(app, list(map(str, arguments)), typed, self.environment, catch_exceptions=False)
        assert done.exit_code == code, done.output
        return done.output

    @contextmanager
    def playing(self, *arguments):
        """Run `kob play` in a process of its own."""
        log = self.home / "play.log"
        with log.open("wb") as output:
            command = [*KOB, "play", *map(str, arguments)]
            process = subprocess.Popen(command, env=os.environ | self.environment, stdout=output, stderr=output)
        try:
            yield Playing(process, log)
        finally:
            process.terminate()
            process.wait(60)


class Playing:
    def __init__(self, process, log):
        self.process, self._log = process, log

    def says(self, text):
        wait_for(lambda: text in self._log.read_text() or self.process.poll() is not None)
        assert text in self._log.read_text()

    def ends(self, code=0):
        """Wait for the exit, check its code, and return the output."""
        assert self.process.wait(60) == code, self._log.read_text()
        return self._log.read_text()
