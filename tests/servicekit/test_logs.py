"""The format of the logs, and keeping secrets out of them."""

import json
import os
import pty
import subprocess
import sys
from datetime import datetime

import pytest

SET_UP = (
    "import logging, servicekit.logs as logs; logs.configure_logging('backend'); log = logging.getLogger('backend.x')"
)
FORGERY = 'Mallory\n{"level": "error"}\r2031-01-01 backend error\u2028\x1b[2K\x85'


def logged(script, stderr=subprocess.PIPE, **settings):
    command = [sys.executable, "-c", f"{SET_UP}\n{script}"]
    return subprocess.run(command, stderr=stderr, text=True, env=os.environ | settings, timeout=60).stderr


def test_a_record_is_one_object_with_its_fields_and_traceback():
    script = f"""
log.info("Hello %s", {FORGERY!r}, extra={{"match": 7, "level": "forged", "delay": float("nan")}})
log.debug("too fine")
logging.getLogger("httpx").info("a library's chatter")
raise ValueError({FORGERY!r})
"""
    hello, crash = map(json.loads, logged(script).splitlines())
    assert datetime.fromisoformat(hello.pop("time")).tzinfo
    message = f"Hello {FORGERY}".rstrip()
    assert hello == {"service": "backend", "level": "info", "message": message, "match": 7, "delay": "nan"}
    assert crash["level"] == "critical"
    assert crash["traceback"].startswith("Traceback")


def test_a_terminal_gets_text_in_which_only_a_record_starts_at_the_margin():
    ours, theirs = pty.openpty()
    logged(f"log.error({FORGERY!r}, exc_info=ValueError({FORGERY!r}), extra={{'name_': {FORGERY!r}}})", theirs)
    text = os.read(ours, 65536).decode()
    os.close(ours)
    os.close(theirs)
    first, *rest = text.splitlines()
    assert first.endswith(" backend error Mallory")
    assert rest
    assert all(line.startswith("    ") for line in rest)
    assert "\x1b" not in text


@pytest.mark.parametrize("style", ["json", "text"])
def test_no_secret_is_logged(style):
    texts = [
        "the token is SECRET-of-the-runner",
        "password SECRET@decoded was refused",
        "cannot reach redis://:SECRET@elsewhere:6379",
        "Authorization: Bearer SECRET",
        "GET /api/user/account/token/?username=a&password=SECRET",
        '"WebSocket /websocket/SECRET" 403',
        "eyJhbGciOiJIUzI1NiJ9.eyJzdWIiOiIxIn0.SECRET",
    ]
    script = f"""
for text in {texts!r}:
    log.error(text, exc_info=OSError(text), extra={{"detail": text, "password": "SECRET"}})
"""
    settings = {"KOB_BOTRUNNER_TOKEN": "SECRET-of-the-runner", "KOB_DATABASE_URL": "postgresql://k:SECRET%40decoded@h"}
    log = logged(script, KOB_LOG_FORMAT=style, **settings)
    assert log.count("OSError") == len(texts)
    assert "SECRET" not in log
