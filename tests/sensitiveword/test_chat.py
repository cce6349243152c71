"""The chat endpoint's client, against a mock."""

import asyncio

import pytest

from sensitiveword.chat import Chat
from sensitiveword.masking import Finding, mask
from sensitiveword.settings import ChatSettings, SetupError
from tests.sensitiveword.chat_mock import SILENCE, chat_endpoint, completion, error, suggestion
from tests.support.server import free_port

KEY = "placeholder-key"
TEXT = "Ring 5550132 at the red barn, by the red barnyard."
LOCAL = mask(TEXT, [Finding(5, 12, "phone")])


def chat_at(url, **settings):
    return Chat(ChatSettings(chat_url=url, chat_model="small", chat_key=KEY, **settings))


def ask(chat):
    return asyncio.run(chat.add_to(TEXT, LOCAL))


def test_it_sees_only_masked_text_and_can_only_add():
    with chat_endpoint(suggestion("red barn", "not in the text", "", "******* at")) as endpoint:
        result = ask(chat_at(endpoint.url + "/"))
    assert (result.text, result.chat) == ("Ring ******* ** the ********, by the red barnyard.", "used")
    assert [span.kind for span in result.spans] == ["phone", "suggested", "suggested"]
    [request] = endpoint.requests
    assert (request["path"], request["model"]) == ("/v1/chat/completions", "small")
    assert request["authorization"] == f"Bearer {KEY}"
    assert request["messages"][-1] == {"role": "user", "content": LOCAL.text}


@pytest.mark.parametrize("purpose", ["publish", "chat", "title"])
def test_only_publishing_asks_for_names(purpose):
    with chat_endpoint(suggestion()) as endpoint:
        asyncio.run(chat_at(endpoint.url).add_to(TEXT, LOCAL, purpose))
    instructions = endpoint.requests[0]["messages"][0]["content"]
    masked, kept = instructions.split("Leave")
    assert "contact details" in masked
    assert ("names" in instructions) == ("age or" in masked) == (purpose == "publish")
    assert ("links to a room" in kept) == (purpose != "publish")


def test_localhost_can_stand_for_another_host():
    with chat_endpoint(suggestion()) as endpoint:
        chat = chat_at(f"http://localhost:{endpoint.server_port}/v1", chat_localhost="127.0.0.1")
        assert (chat.host, ask(chat).chat) == ("localhost", "used")
    assert endpoint.hosts == {f"127.0.0.1:{endpoint.server_port}"}


def test_a_code_fence_is_ignored():
    with chat_endpoint(completion('```json\n{"mask": ["Ring"]}\n```')) as endpoint:
        assert ask(chat_at(endpoint.url)).text.startswith("**** ******* at")


@pytest.mark.parametrize("first", [error(429, "rate_limit_exceeded", retry_after="0.01"), error(503)])
def test_a_temporary_failure_is_retried(first):
    with chat_endpoint(first, suggestion("Ring")) as endpoint:
        assert ask(chat_at(endpoint.url)).chat == "used"


@pytest.mark.parametrize(
    ("replies", "outcome"),
    [
        ([completion(refusal="I can't help with that.")], "refused"),
        ([completion(finish_reason="content_filter")], "refused"),
        ([completion('{"mask": ["red barn", "Ri', "length")], "cut_off"),
        ([completion(TEXT)], "failed"),
        ([completion('{"mask": "red barn"}')], "failed"),
        ([(200, {}, {"choices": []})], "failed"),
        ([(401, {}, {"error": {"message": f"Incorrect API key provided: {KEY}"}})], "failed"),
        ([(307, {"Location": "/elsewhere"}, {})], "failed"),
        ([error(429, "insufficient_quota")], "rate_limited"),
        ([error(429, retry_after="0.01")] * 3, "rate_limited"),
        ([error(500, retry_after="0.01")] * 3, "failed"),
    ],
)
def test_a_failure_gives_the_local_result_and_says_so(replies, outcome, caplog):
    with chat_endpoint(*replies) as endpoint:
        result = ask(chat_at(endpoint.url))
    assert (result.text, result.spans, result.chat) == (LOCAL.text, LOCAL.spans, outcome)
    assert len(endpoint.requests) == len(replies)
    assert "gave no answer" in caplog.text
    assert KEY not in caplog.text
    assert "barn" not in caplog.text


@pytest.mark.parametrize("retry_after", ["600", "Fri, 01 Jan 2100 00:00:00 GMT"])
def test_a_long_retry_after_holds_back_later_texts_too(retry_after):
    with chat_endpoint(error(429, retry_after=retry_after)) as endpoint:
        chat = chat_at(endpoint.url)
        assert [ask(chat).chat, ask(chat).chat] == ["rate_limited"] * 2
    assert len(endpoint.requests) == 1


def test_silence_times_out():
    with chat_endpoint(SILENCE) as endpoint:
        result = ask(chat_at(endpoint.url, chat_timeout=0.2))
    assert (result.text, result.chat) == (LOCAL.text, "timeout")


def test_a_closed_port_fails():
    assert ask(chat_at(f"http://127.0.0.1:{free_port()}")).chat == "failed"


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({}, "needs both KOB_SENSITIVEWORD_CHAT_URL and KOB_SENSITIVEWORD_CHAT_MODEL"),
        ({"URL": "http://localhost", "MODEL": "small", "CONTEXT": "100"}, "CHAT_CONTEXT: .* 1024"),
        ({"URL": "localhost/v1", "MODEL": "small"}, "KOB_SENSITIVEWORD_CHAT_URL: "),
        ({"URL": "http://localhost", "MODEL": "small", "KEY": f"“{KEY}”"}, "CHAT_KEY holds a character"),
    ],
)
def test_bad_settings_are_explained_without_the_key(monkeypatch, settings, message):
    for name, value in ({"KEY": KEY} | settings).items():
        monkeypatch.setenv(f"KOB_SENSITIVEWORD_CHAT_{name}", value)
    with pytest.raises(SetupError, match=message) as raised:
        ChatSettings.read()
    assert KEY not in str(raised.value)
