"""No process and no temporary file stays behind, however a runner ends."""

import os
import signal
import subprocess
import sys
import tempfile
from pathlib import Path

import psutil
import pytest

from tests.botrunner.service import ROOT, Service, eventually
from tests.support.needs import need

pytestmark = pytest.mark.slow
EASY = {"game": "snake", "name": "easy"}
# The wrapper stands in for a bwrap that is killed between forking the sandbox and letting it go on.
STUCK_BWRAP = '#!/bin/sh\n(while :; do sleep 1; done) &\ntouch "$0.forked"\nkill -9 $$\n'
OPEN_RUNNER = "from botrunner.runner import Runner; Runner(isolation='bubblewrap')"
START_FOR_EVER = """
from botrunner.languages.python import python_kit
from botrunner.runner import Runner
runner = Runner()
print(runner.unavailable_reason, flush=True)
kit = python_kit(runner._workspace, runner._python)
while True:
    runner._spawner.spawn(kit).close()
"""


@pytest.fixture
def temporary(public_folder):
    folder = Path(tempfile.mkdtemp(dir=public_folder))
    folder.chmod(0o777)
    return folder


def start(code, temporary, **environment):
    environment |= {"PYTHONPATH": str(ROOT), "TMPDIR": str(temporary)}
    return subprocess.Popen([sys.executable, "-c", code], env=os.environ | environment, stdout=subprocess.PIPE)


def processes_in(folder):
    return [each for each in psutil.process_iter(["cmdline"]) if str(folder) in " ".join(each.info["cmdline"] or [])]


def test_a_runner_that_is_killed_while_it_starts_sandboxes_leaves_none(temporary):
    for _ in range(3):
        with start(START_FOR_EVER, temporary) as runner:
            problem = runner.stdout.readline().strip()
            need(problem == b"None", f"An isolation ({problem})")
            eventually(lambda: len(psutil.Process(runner.pid).children()) > 1)
            runner.kill()
    eventually(lambda: not processes_in(temporary))


def test_a_sandbox_that_waits_for_a_dead_wrapper_ends_with_the_runner(temporary):
    (temporary / "bwrap").write_text(STUCK_BWRAP)
    (temporary / "bwrap").chmod(0o755)
    with start(OPEN_RUNNER, temporary, PATH=f"{temporary}:{os.environ['PATH']}") as runner:
        eventually((temporary / "bwrap.forked").exists)
        assert processes_in(temporary / "bwrap")
        runner.kill()
    eventually(lambda: not processes_in(temporary))


@pytest.mark.parametrize("stop", [signal.SIGTERM, signal.SIGKILL], ids=lambda stop: stop.name)
def test_temporary_files_go_when_a_runner_stops_or_the_next_starts(temporary, stop):
    with Service(environment={"TMPDIR": str(temporary)}) as runner:
        series = {"game": "snake", "bots": [EASY, EASY], "seed": 1, "stop": 1}
        assert runner.http.post("/series", json=series).raise_for_status().text
        left = set(temporary.iterdir())
        runner.process.send_signal(stop)
        runner.process.wait()
    if stop == signal.SIGKILL:
        assert set(temporary.iterdir()) == left != set()
        with Service(environment={"TMPDIR": str(temporary)}):
            assert not left & set(temporary.iterdir())
    assert not list(temporary.iterdir())
