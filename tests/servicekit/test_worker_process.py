import os
import subprocess
import sys

import psutil

from tests.support.paths import ROOT
from tests.support.server import is_running, wait_for

PARENT = """
import anyio, sys
from servicekit.worker_process import run_in_worker
anyio.run(run_in_worker, exec, f"import time; open({sys.argv[1]!r}, 'w'); time.sleep(600)")
"""


def test_a_busy_worker_ends_with_its_parent(tmp_path):
    busy = tmp_path / "busy"
    with subprocess.Popen([sys.executable, "-c", PARENT, busy], env=os.environ | {"PYTHONPATH": str(ROOT)}) as parent:
        wait_for(busy.exists)
        (worker,) = psutil.Process(parent.pid).children()
        parent.kill()
    wait_for(lambda: not is_running(worker))
