"""Masking text and checking names, through the API."""

import psutil
import pytest

from tests.sensitiveword.chat_mock import chat_endpoint, error, suggestion
from tests.support.players import PASSWORD, Player, error_code
from tests.support.server import QUICK, Server, wait_for

KEY = "placeholder-key"


@pytest.fixture(scope="module")
def endpoint():
    with chat_endpoint() as running:
        yield running


@pytest.fixture(scope="module")
def server_with_chat(tmp_path_factory, endpoint):
    chat = {"URL": endpoint.url, "MODEL": "small", "KEY": KEY}
    settings = {f"KOB_SENSITIVEWORD_CHAT_{name}": value for name, value in chat.items()}
    with Server(tmp_path_factory.mktemp("chatty"), **QUICK, **settings) as running:
        yield running


def redact(server, text, **options):
    return server.http.post("/api/v1/redact", json={"text": text, **options})


def register(server, name):
    return server.http.post("/api/v1/auth/register", json={"username": name, "password": PASSWORD})


def test_by_default_nothing_leaves_and_nothing_is_kept(server):
    assert server.http.get("/api/v1/redact").json() == {"max_characters": 20_000, "chat_host": None}
    assert redact(server, "张三老师您好, my password is hunter2").json() == {
        "text": "**老师您好, my password is *******",
        "spans": [{"start": 0, "end": 2, "kind": "name"}, {"start": 23, "end": 30, "kind": "secret"}],
        "chat": "unused",
    }
    assert "hunter2" not in server.log
    assert not [path for path in server.data_dir.iterdir() if path.is_file() and b"hunter2" in path.read_bytes()]


def test_the_purpose_says_whether_names_stay(server):
    text = "My name is John Doe, call 13800138000"
    assert redact(server, text, purpose="publish").json()["text"] == "My name is ********, call ***********"
    for purpose in ("chat", "title"):
        assert redact(server, text, purpose=purpose).json()["text"] == "My name is John Doe, call ***********"
    assert error_code(redact(server, text, purpose="print"), 422) == "invalid"


def test_the_longest_text_is_masked_to_its_end_and_a_longer_one_is_refused(server):
    text = ("Nothing interesting happened. " * 700 + "My name is John Doe")[-20_000:]
    assert redact(server, text).json()["text"] == text.replace("John Doe", "********")
    refused = redact(server, text + ".")
    assert error_code(refused, 422) == "too_long"
    assert "20,000" in refused.json()["error"]["message"]


def test_user_names_are_checked_for_abuse_only(server):
    for name in ("Big_Asshole", "傻逼一号"):
        refused = register(server, name)
        assert error_code(refused, 422) == "name_abusive"
        assert refused.json()["error"]["field"] == "username"
    for name in ("张三丰", "Jane Roe", "Scunthorpe"):
        assert register(server, name).json()["user"]["username"] == name


def test_the_chat_endpoint_adds_spans_and_its_failure_is_told(server_with_chat, endpoint):
    assert server_with_chat.http.get("/api/v1/redact").json()["chat_host"] == "127.0.0.1"
    endpoint.replies += [suggestion("red barn"), error(401, KEY)]
    used, failed = (redact(server_with_chat, "13800138000, at the red barn").json() for _ in range(2))
    assert (used["text"], used["chat"]) == ("***********, at the ********", "used")
    assert (failed["text"], failed["chat"]) == ("***********, at the red barn", "failed")
    assert "status 401" in server_with_chat.log
    assert KEY not in server_with_chat.log
    assert "barn" not in server_with_chat.log


def test_names_titles_and_local_only_text_stay_here(server_with_chat, endpoint):
    asked = len(endpoint.requests)
    assert redact(server_with_chat, "the red barn", local_only=True).json()["chat"] == "unused"
    owner = Player(server_with_chat)
    with owner.connect() as client:
        client.send("practice", bot_id=owner.add_bot(title="张三 13800138000"), house="easy")
        assert client.expect("match")["players"][client.seat]["bot"]["title"] == "张三 ***********"
    assert len(endpoint.requests) == asked


def test_nobody_registers_while_redaction_is_down(server_with_chat):
    launcher = psutil.Process(server_with_chat.process.pid)
    launcher.suspend()
    try:
        server_with_chat.kill("sensitiveword")
        assert error_code(register(server_with_chat, "patient"), 503) == "redaction_down"
    finally:
        launcher.resume()
    wait_for(server_with_chat.healthy)
    assert register(server_with_chat, "patient").status_code == 201


def test_redaction_goes_through_to_its_service(server):
    reply = server.http.post("/api/v1/redact", json={"text": "请打13800138000\r\n"})
    assert reply.json()["text"] == "请打***********\r\n"
    assert reply.json()["spans"] == [{"start": 2, "end": 13, "kind": "phone"}]
    assert "13800138000" not in server.log
