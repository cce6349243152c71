"""What is done for Windows, as far as Linux can show it."""

import os
import subprocess
import sys

SERVICE = """
import signal, sys, threading
from servicekit.serving import _stop_with_launcher
stopped = threading.Event()
signal.signal(signal.SIGTERM, lambda *_: stopped.set())
sys.platform, sys.stdin = "win32", None
threading.Thread(target=_stop_with_launcher).start()
print(stopped.wait(0.3), flush=True)
while not stopped.wait(0.05): pass
"""
PAGES = """
import mimetypes, re
from fastapi.testclient import TestClient
from backend.app.viewer import create_viewer
mimetypes.add_type("text/plain", ".js")
client = TestClient(create_viewer("", []), "http://127.0.0.1")
print(client.get(re.search(r'src="(/assets/[^"]+js)"', client.get("/").text)[1]).headers["content-type"])
"""


def test_a_service_stops_with_the_launcher_without_reading_standard_input():
    with subprocess.Popen(["cat"], stdin=subprocess.PIPE) as launcher:
        environment = os.environ | {"KOB_LAUNCHED": str(launcher.pid)}
        service = subprocess.Popen([sys.executable, "-c", SERVICE], env=environment, stdout=subprocess.PIPE)
        stopped_early = service.stdout.readline()
    try:
        assert (stopped_early, service.wait(60)) == (b"False\n", 0)
    finally:
        service.kill()
        service.communicate()


def test_scripts_are_served_as_javascript_whatever_the_system_says():
    assert subprocess.check_output([sys.executable, "-c", PAGES], text=True).startswith("text/javascript")
