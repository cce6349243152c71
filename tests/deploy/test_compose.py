"""What the Compose file promises, and its commands and settings run as plain processes."""

import json
import os
import re
import shutil
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path
from types import SimpleNamespace

import httpx
import pytest
from prometheus_client.parser import text_string_to_metric_families

from tests.botrunner.conftest import as_ordinary_user  # noqa: F401
from tests.deploy.compose import ROOT, checkout, config, resolve
from tests.support.databases import query_postgres
from tests.support.players import Player, play_match
from tests.support.processes import Process, environment
from tests.support.server import QUICK, free_port, wait_for

OUR_SERVICES = ("backend", "matching", "botrunner", "sensitiveword")


@pytest.fixture(scope="module")
def project(tmp_path_factory, postgres):
    folder = checkout(tmp_path_factory.mktemp("compose"))
    subprocess.run([folder / "deploy/make-env"], check=True)
    secrets = dict(line.split("=") for line in (folder / ".env").read_text().splitlines())
    secrets["POSTGRES_PASSWORD"] = postgres.password
    return SimpleNamespace(
        folder=folder, secrets=secrets, **resolve(folder, POSTGRES_PASSWORD=postgres.password, **QUICK)
    )


def test_it_does_not_start_without_secrets_and_has_none_of_its_own(tmp_path, project):
    refused = config(checkout(tmp_path))
    assert refused.returncode
    assert "run deploy/make-env" in refused.stderr
    uses = re.findall(r"\$\{(\w*(?:PASSWORD|TOKEN))(.{0,2})", (ROOT / "docker-compose.yml").read_text())
    assert set(uses) == {(name, ":?") for name in project.secrets}


def test_secrets_are_random_private_and_made_once(project):
    file = project.folder / ".env"
    before = file.read_text()
    assert len(set(re.findall(r"=([0-9a-f]{48})\n", before))) == len(project.secrets)
    assert file.stat().st_mode & 0o777 == 0o600
    assert subprocess.run([project.folder / "deploy/make-env"], capture_output=True).returncode == 1
    assert file.read_text() == before


def test_only_the_backend_is_published(project):
    (port,) = (port for service in project.services.values() for port in service.get("ports", []))
    assert [port] == project.services["backend"]["ports"]
    assert "127.0.0.1" in str(port)
    assert set(re.findall(r"\d{4}", str(port))) == {"3000"}


def test_the_runner_is_unprivileged_and_cut_off(project):
    runner = project.services["botrunner"]
    assert int(runner["user"].split(":")[0]) > 0
    assert (runner["read_only"], runner["cap_drop"]) == (True, ["ALL"])
    assert runner["security_opt"] == ["no-new-privileges:true"]
    assert runner.keys() >= {"mem_limit", "pids_limit"}
    assert not runner.keys() & {"privileged", "cap_add", "volumes", "devices", "network_mode", "pid", "env_file"}
    assert [name for name, secret in project.secrets.items() if secret in str(runner)] == ["KOB_BOTRUNNER_TOKEN"]
    assert all(project.networks[network]["internal"] for network in runner["networks"])
    neighbours = {name for name, each in project.services.items() if set(each["networks"]) & set(runner["networks"])}
    assert neighbours == {"backend", "botrunner"}


def test_localhost_in_the_chat_url_means_the_host(project):
    service = project.services["sensitiveword"]
    name = service["environment"]["KOB_SENSITIVEWORD_CHAT_LOCALHOST"]
    assert re.search(rf"{re.escape(name)}\W+host-gateway", str(service["extra_hosts"]))
    assert [each for each in project.services.values() if "extra_hosts" in each] == [service]


def test_the_image_is_built_from_every_package():
    packages = {file.parent.name for file in ROOT.glob("*/__init__.py")} - {"benchmarks", "tests"}
    assert {f"!{name}" for name in packages} <= set((ROOT / ".dockerignore").read_text().splitlines())


@pytest.fixture(scope="module")
def site(project, postgres, as_ordinary_user):  # noqa: F811
    """The Compose services as processes, except PostgreSQL, whose image sets itself up.

    Only addresses and the volume are rewritten.
    """
    query_postgres(postgres.url, f"CREATE DATABASE {project.services['postgres']['environment']['POSTGRES_DB']}")
    ports = {str(port): free_port() for port in (3000, 3001, 3002, 3003, 6379, 9100, 9101, 9102, 9103)}
    ports["5432"] = postgres.port

    def local(text):
        text = re.sub(rf"(?<=[/@])({'|'.join(project.services)})(?=:\d)|^0\.0\.0\.0$", "127.0.0.1", str(text))
        text = re.sub(rf"\b({'|'.join(ports)})\b", lambda port: str(ports[port[0]]), text)
        return str(project.folder / "data") if text == "/data" else text

    def settings(name):
        given = project.services[name]["environment"]
        path = f"{Path(sys.executable).parent}:{os.environ['PATH']}"
        return {"PATH": path} | {key: local(value) for key, value in given.items() if value is not None}

    def start(name):
        command, variables = list(map(local, project.services[name]["command"])), settings(name)
        if name == "redis":
            command += ["--bind", "127.0.0.1"]
        if name == "botrunner":
            command, variables = unprivileged(command, variables, as_ordinary_user)
        return stack.enter_context(Process(command, variables, project.folder if name == "redis" else "/"))

    def healthy(name):
        assert name not in processes or processes[name].popen.poll() is None, processes[name].log
        kind, *check = map(local, project.services[name]["healthcheck"]["test"])
        assert kind == "CMD"
        return subprocess.run(check, env=environment(settings(name)), capture_output=True).returncode == 0

    with ExitStack() as stack:
        needed = project.services["backend"]["depends_on"]
        processes = {name: start(name) for name in needed if name != "postgres"}
        assert not healthy("backend")
        for name in needed:
            wait_for(lambda name=name: healthy(name))
        processes["backend"] = start("backend")
        wait_for(lambda: healthy("backend"))
        url = f"http://127.0.0.1:{ports['3000']}"
        http = stack.enter_context(httpx.Client(base_url=url, timeout=60, trust_env=False))
        metrics = {
            name: f"http://127.0.0.1:{ports[f'910{number}']}/metrics" for number, name in enumerate(OUR_SERVICES)
        }
        yield SimpleNamespace(url=url, http=http, processes=processes, metrics=metrics)


def unprivileged(command, variables, account):
    if not account:
        return ["setpriv", "--no-new-privs", *command], variables
    # That user may be unable to reach our `kob`, so it runs a copy.
    user_environment = account["environment"]
    shutil.copytree(ROOT / "kob", Path(user_environment["HOME"], "command", "kob"))
    user = [f"--reuid={account['user']}", f"--regid={account['user']}", "--clear-groups", "--bounding-set=-all"]
    variables |= user_environment | {
        "PYTHONPATH": f"{user_environment['HOME']}/command:{user_environment['PYTHONPATH']}"
    }
    return ["setpriv", "--no-new-privs", *user, account["interpreter"], "-P", "-m", *command], variables


def scrape(site, name):
    families = text_string_to_metric_families(site.http.get(site.metrics[name]).raise_for_status().text)
    return {(each.name, *each.labels.values()): each.value for family in families for each in family.samples}


def test_a_bot_plays_a_match_in_the_unprivileged_runner(site):
    status = Path(f"/proc/{site.processes['botrunner'].popen.pid}/status").read_text()
    assert re.search(r"Uid:\t[1-9].*CapEff:\t0+\n.*NoNewPrivs:\t1", status, re.DOTALL)
    player = Player(site)
    abilities = player.get("/languages")
    assert abilities["isolation"] == "landlock"
    assert all(language["available"] for language in abilities["languages"])
    with player.connect() as client:
        client.send(
            "practice", bot_id=player.add_bot("def move(state):\n    print('hi')\n    return 0\n"), house="easy"
        )
        ending = client.ending()
    assert ending["status"] == "finished"
    assert [seat["fault"] for seat in ending["players"]] == [None, None]


def test_metrics_count_what_happens_and_are_not_public(site):
    before = scrape(site, "backend")
    winner = Player(site)
    match = play_match(winner, Player(site), steps=5)
    winner.get(f"/matches/{match['id']}")
    site.http.request("PROPFIND", "/a-stranger's-text")
    with winner.connect():
        after = scrape(site, "backend")
    grown = {key: value - before.get(key, 0) for key, value in after.items()}
    assert grown["kob_turns_total",] == 5
    assert grown["kob_matches_ended_total", "finished"] == 1
    assert after["kob_sockets", "player"] >= 1
    assert after["kob_service_failures_total", "botrunner"] == 0
    assert grown["kob_http_requests_total", "GET", "/api/v1/matches/{match_id}", "200"] == 1
    assert grown["kob_http_request_seconds_count", "/api/v1/auth/register"] == 2
    assert not re.search("stranger|PROPFIND", str(after))
    assert "kob_turns" not in site.http.get("/metrics").text
    for name in OUR_SERVICES:
        figures = scrape(site, name)
        assert figures["process_resident_memory_bytes",]
        assert figures["kob_http_requests_total", "GET", "/healthz", "200"]


def test_every_service_logs_json_and_no_secret(site, project):
    for name in OUR_SERVICES:
        log = site.processes[name].log
        assert {json.loads(line)["service"] for line in log.splitlines()} == {name}
        assert not [secret for secret in project.secrets.values() if secret in log]
