"""docker-compose.yml, as Compose itself resolves it. That needs no Docker engine."""

import shutil
import subprocess
from pathlib import Path

import yaml

from tests.support.needs import need
from tests.support.processes import environment

ROOT = Path(__file__).parents[2]


def checkout(folder):
    """Apart from ours, which may have an .env of its own."""
    shutil.copytree(ROOT / "deploy", folder / "deploy")
    for name in ("docker-compose.yml", "Dockerfile"):
        shutil.copy(ROOT / name, folder)
    return folder


def config(folder, **variables):
    plugin = (
        shutil.which("docker") and not subprocess.run(["docker", "compose", "version"], capture_output=True).returncode
    )
    compose = ["docker", "compose"] if plugin else [need(shutil.which("docker-compose"), "Docker Compose")]
    return subprocess.run([*compose, "config"], cwd=folder, env=environment(variables), capture_output=True, text=True)


def resolve(folder, **variables):
    done = config(folder, **variables)
    assert done.returncode == 0, done.stderr
    return yaml.safe_load(done.stdout)
