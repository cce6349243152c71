"""The service's errors: they never quote submitted text, and a bad setting gives one line."""

import asyncio
import os
import subprocess
import sys

import httpx
from pydantic import SecretStr

from sensitiveword.app import create_app
from sensitiveword.models import MAX_CHARACTERS

TOKEN = "placeholder-service-token"


def post(redactor, text, **more):
    transport = httpx.ASGITransport(create_app(redactor, None, SecretStr(TOKEN)))
    http = httpx.AsyncClient(transport=transport, headers={"Authorization": f"Bearer {TOKEN}"})
    return asyncio.run(http.post("http://service/redact", json={"text": text, **more}))


def test_the_purpose_is_publication_unless_another_is_given(redactor):
    text = "张三的电话是13800138000"
    assert post(redactor, text).json()["text"] == "**的电话是***********"
    assert post(redactor, text, purpose="chat").json()["text"] == "张三的电话是***********"


def test_a_refusal_does_not_quote_the_text(redactor):
    reply = post(redactor, "private " * MAX_CHARACTERS)
    assert reply.status_code == 422
    assert "private" not in reply.text


def test_a_crash_is_logged_without_the_text(redactor, monkeypatch, caplog):
    monkeypatch.setattr(redactor, "redact", lambda text, purpose, abandoned: {}[text])
    reply = post(redactor, "confidential")
    assert reply.status_code == 500
    assert "KeyError" in caplog.text
    assert "confidential" not in caplog.text + reply.text


def test_a_bad_setting_stops_the_start_with_one_line(tmp_path):
    settings = {"PORT": "0", "TOKEN": TOKEN, "MASK_LIST": str(tmp_path)}
    environment = os.environ | {f"KOB_SENSITIVEWORD_{name}": value for name, value in settings.items()}
    done = subprocess.run([sys.executable, "-m", "sensitiveword"], env=environment, capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (
        1,
        f"KOB_SENSITIVEWORD_MASK_LIST: cannot read {tmp_path}: Is a directory.\n",
    )
