"""The package as a user installs it, away from the checkout."""

import os
import re
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest
from packaging.specifiers import SpecifierSet

from tests.support.players import Player
from tests.support.server import QUICK, Server

ROOT = Path(__file__).parents[2]


def test_every_python_that_is_allowed_has_wheels_of_each_dependency():
    allowed = SpecifierSet(tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["requires-python"])
    wheels = {}
    for package in tomllib.loads((ROOT / "uv.lock").read_text("utf-8"))["package"]:
        wheels.setdefault(package["name"], []).extend(wheel["url"] for wheel in package.get("wheels", []))
    del wheels["king-of-bots"]
    minors = [minor for minor in range(100) if f"3.{minor}" in allowed]
    assert minors[0] == 11
    for minor in minors:
        fitting = re.compile(rf"(-none|-abi3|-cp3{minor})-(any|manylinux)")
        assert [name for name, urls in wheels.items() if not any(map(fitting.search, urls))] == [], minor


@pytest.mark.slow
def test_a_wheel_serves_the_client_and_runs_bots(tmp_path):
    # A copy, because building in the checkout would replace the client that other tests are loading.
    source, venv = tmp_path / "source", tmp_path / "venv"
    listing = ["git", "ls-files", "-z", "--cached", "--others", "--exclude-standard"]
    for name in subprocess.check_output(listing, cwd=ROOT, text=True).split("\0"):
        if (ROOT / name).is_file():
            (source / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, source / name)
    # Stands in for a machine that has no Node of its own.
    (tmp_path / "node").symlink_to(shutil.which("false"))
    no_node = os.environ | {"PATH": f"{tmp_path}:{os.environ['PATH']}"}
    for arguments in (
        ["export", "--frozen", "--no-dev", "--no-emit-project", "--no-hashes", "-o", tmp_path / "locked.txt"],
        ["build", source, "--out-dir", tmp_path / "dist"],
        ["venv", "--python", sys.executable, venv],
    ):
        subprocess.run([ROOT / "scripts/uv", "--quiet", *arguments], check=True, env=no_node)
    (wheel,) = (tmp_path / "dist").glob("*.whl")
    install = ["pip", "install", "--python", venv, "--constraints", tmp_path / "locked.txt", wheel]
    subprocess.run([ROOT / "scripts/uv", "--quiet", *install], check=True)
    shutil.rmtree(source)
    (tmp_path / "games.py").write_text("raise SystemExit('a file in the working folder was imported')")

    with Server(tmp_path, [venv / "bin/kob"], **QUICK) as server:
        script = re.search(r'<script[^>]* src="(/assets/[^"]+)"', server.http.get("/").text)[1]
        assert server.http.get(script).status_code == 200
        player = Player(server)
        assert player.add_bot(language="java")
        with player.connect() as client:
            client.send("practice", bot_id=player.add_bot(), house="champion")
            client.expect("match")
            assert client.expect("frame")["turn"]["step"] == 2
