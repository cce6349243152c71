"""A real bot runner, as a process of its own, called over HTTP."""

import os
import secrets
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import httpx
import psutil
import pytest

from tests.support.needs import need
from tests.support.server import free_port

ROOT = Path(__file__).parents[2]
ISOLATIONS = ("bubblewrap", "landlock")
REPLY_CHANNEL = "next(fd for fd in range(64) if os.fstat(fd).st_mode >> 12 == 0o14)"
"""An expression with which a Python bot finds its reply channel, which is its only socket."""


def eventually(condition):
    deadline = time.monotonic() + 150
    while not condition():
        assert time.monotonic() < deadline, "the condition never came true"
        time.sleep(0.02)


def gone(process):
    try:
        return not process.is_running() or process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def command_line(process):
    try:
        return " ".join(process.cmdline())
    except psutil.NoSuchProcess:
        return ""


def _is_bot(process):
    command = command_line(process)
    return "confine.py" not in command and ("kit" in command or "bot.so" in command)


def python(source):
    return {"language": "python", "source": source}


def java(source):
    return {"language": "java", "source": source}


def javascript(source):
    return {"language": "javascript", "source": source}


def cpp(source):
    return {"language": "cpp", "source": source}


def question(bot, state=None, key=None, time_ms=1000, game="snake"):
    return {"key": key or secrets.token_hex(8), "game": game, "bot": bot, "state": state or {}, "time_ms": time_ms}


def lose(runner, bot, state=None, game="snake"):
    """Return the bot's fault, after checking that it harmed no other seat and left no process behind."""
    bystander = question(python("def move(state): return 'up'"))
    decision, other = runner.decide(question(bot, state, time_ms=100, game=game), bystander)
    assert (other["answer"], other["fault"]) == ("up", None)
    runner.release(bystander["key"])
    assert decision["fault"], decision
    assert decision["answer"] is None
    assert runner.descendants() == []
    return decision


class Service:
    """A bot runner process and a client for it."""

    def __init__(self, interpreter=sys.executable, user=None, environment=None, **settings):
        port = free_port()
        token = secrets.token_hex(16)
        settings |= {"port": port, "token": token}
        self.user = user
        self._log = tempfile.TemporaryFile()  # noqa: SIM115
        self.process = subprocess.Popen(
            [interpreter, "-P", "-m", "botrunner"],
            env={
                **os.environ,
                "PYTHONPATH": str(ROOT),
                **(environment or {}),
                **{f"KOB_BOTRUNNER_{name.upper()}": str(value) for name, value in settings.items()},
            },
            cwd="/",
            stdout=self._log,
            stderr=self._log,
            user=user,
            group=user,
            extra_groups=[] if user else None,
            umask=0o077,
        )
        self.http = httpx.Client(
            base_url=f"http://127.0.0.1:{port}",
            headers={"Authorization": f"Bearer {token}"},
            timeout=600,
            trust_env=False,
        )
        eventually(self._listens)
        self.abilities = self.http.get("/abilities").json()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.terminate()
        self.process.wait()
        self.http.close()
        self._log.close()

    def require(self, language="python"):
        need(self.abilities["isolation"], f"An isolation ({self.abilities['problem']})")
        found = next(known for known in self.abilities["languages"] if known["name"] == language)
        need(found["available"], found["label"])
        return self

    def with_files(self, program, files):
        """Send the files, given as text or bytes by path, and return the program that names them."""
        sent = {path: self.http.post("/files", content=content) for path, content in files.items()}
        return program | {"files": {path: reply.raise_for_status().json() for path, reply in sent.items()}}

    def compile(self, program):
        return self.http.post("/compile", json=program).raise_for_status().json()

    def ask(self, *questions):
        return self.http.post("/decide", json={"questions": questions})

    def decide(self, *questions):
        response = self.ask(*questions)
        assert response.status_code == 200, response.text
        return response.json()["decisions"]

    def release(self, *keys):
        self.http.post("/release", json={"keys": keys}).raise_for_status()

    def play(self, bot, *states, time_ms=1000, game="snake"):
        """Return the decisions of one seat, which is then released."""
        key = secrets.token_hex(8)
        try:
            return [
                self.decide(question(None if turn else bot, state, key, time_ms, game))[0]
                for turn, state in enumerate(states)
            ]
        finally:
            self.release(key)

    def move(self, bot, state=None, time_ms=1000, game="snake"):
        return self.play(bot, state, time_ms=time_ms, game=game)[0]

    def descendants(self):
        """Return the processes that work for it, which are all but the one that only waits for its end."""
        children = psutil.Process(self.process.pid).children(recursive=True)
        return [child for child in children if "orphan_killer.py" not in command_line(child)]

    def bots(self):
        return [child for child in self.descendants() if _is_bot(child)]

    def _listens(self):
        if self.process.poll() is not None:
            self._log.seek(0)
            pytest.fail(f"the runner exited: {self._log.read().decode()}")
        try:
            return self.http.get("/healthz").is_success
        except httpx.TransportError:
            return False
