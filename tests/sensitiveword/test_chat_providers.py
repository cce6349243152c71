"""The chat endpoint's client, against mocks of the ways in which providers differ."""

import asyncio
import json
import re

import pytest

from sensitiveword.chat_client import MAX_REPLY_BYTES
from sensitiveword.masking import mask
from tests.sensitiveword.chat_mock import SILENCE, chat_endpoint, completion, error, stream, suggestion
from tests.sensitiveword.test_chat import KEY, LOCAL, ask, chat_at

ANSWER = '{"mask": ["Ring"]}'
DRAFT = 'The form is {"mask": ["barnyard"]}, or {this}.'
MASKED = "****" + LOCAL.text[4:]


def openai(request):
    if request.keys() - {"model", "messages", "response_format"}:
        return error(400, message="Unrecognized request argument supplied")
    return completion(ANSWER)


def lm_studio(request):
    if "response_format" in request:
        return 400, {}, {"error": "'response_format.type' must be 'json_schema' or 'text'"}
    return completion(ANSWER)


def dashscope(*, always_thinks=False, thinks_unstreamed=False, has_json_mode=True):
    def respond(request):
        thinks = request.get("enable_thinking", True)
        if always_thinks and not thinks:
            message = "The value of the enable_thinking parameter is restricted to True."
        elif thinks and not thinks_unstreamed and not request.get("stream"):
            message = "parameter.enable_thinking must be set to false for non-streaming calls"
        elif thinks and "response_format" in request:
            message = "Json mode response is not supported when enable_thinking is true"
        elif not has_json_mode and "response_format" in request:
            message = "Unknown format of response_format"
        else:
            return stream(ANSWER[:12], ANSWER[12:]) if request.get("stream") else completion(ANSWER)
        return error(400, "invalid_parameter_error", message=message)

    return respond


def stream_only(request):
    if request.get("stream"):
        return stream(ANSWER)
    return 400, {}, {"code": "InvalidParameter", "message": "This model only support stream mode"}


@pytest.mark.parametrize(
    ("provider", "options"),
    [
        (openai, {"response_format"}),
        (lm_studio, set()),
        (dashscope(), {"response_format", "enable_thinking"}),
        (dashscope(thinks_unstreamed=True), {"response_format", "enable_thinking"}),
        (dashscope(has_json_mode=False), {"enable_thinking"}),
        (dashscope(always_thinks=True, thinks_unstreamed=True), set()),
        (dashscope(always_thinks=True), {"stream"}),
        (stream_only, {"stream"}),
    ],
)
def test_options_that_work_are_found_and_remembered(provider, options):
    with chat_endpoint(respond=provider) as endpoint:
        chat = chat_at(endpoint.url)
        assert ask(chat).text == MASKED
        endpoint.requests.clear()
        assert ask(chat).text == MASKED
    [request] = endpoint.requests
    assert request.keys() - {"path", "authorization", "model", "messages"} == options


def test_another_bad_request_does_not_switch_json_mode_off():
    with chat_endpoint(error(400), error(400), suggestion()) as endpoint:
        chat = chat_at(endpoint.url)
        assert [ask(chat).chat, ask(chat).chat] == ["failed", "used"]
    assert ["response_format" in request for request in endpoint.requests] == [True, False, True]


@pytest.mark.parametrize(
    "reply",
    [
        completion(f"<think>{DRAFT}</think>\n{ANSWER}"),
        completion(f"{DRAFT}\n</think>\n```json\n{ANSWER}\n```"),
        completion(f"<think>It says </think> and {DRAFT}</think>{ANSWER}"),
        completion('{"mask": ["Ring", "</think>", "<think>"]}'),
        stream("<think>\u2028", DRAFT, "</thi", "nk>", ANSWER),
    ],
)
def test_reasoning_is_not_taken_for_the_answer(reply):
    with chat_endpoint(reply) as endpoint:
        result = ask(chat_at(endpoint.url))
    assert (result.text, result.chat) == (MASKED, "used")


@pytest.mark.parametrize(
    ("reply", "outcome", "logged"),
    [
        (completion(f"<think>Perhaps {ANSWER}"), "cut_off", "reasoning did not end"),
        (completion(f"Perhaps {ANSWER}</think>"), "failed", "not the JSON"),
        (stream(ANSWER, finish_reason=None), "cut_off", "cut off"),
        ((200, {}, b" " * (MAX_REPLY_BYTES + 1)), "failed", "over 8,000,000 bytes"),
        ((404, {}, b"<html>the red barn\xff</html>"), "failed", "status 404."),
        (error(400, "content_filter", kind=None), "refused", "status 400, code content_filter"),
        (error(400, 400, kind="content_filter"), "refused", "code content_filter"),
        (error(400, "data_inspection_failed"), "refused", "code data_inspection_failed"),
        (error(400, "1301"), "refused", "code 1301"),
        (error(400, "invalid_request_error", message="Content Exists Risk"), "refused", "code invalid_request_error"),
        ((200, {}, b'data: {"error": {"code": "data_inspection_failed"}}\n\n'), "refused", "data_inspection_failed"),
        (error(402, message="Insufficient Balance"), "rate_limited", "credit has run out (status 402"),
        (error(429, "project_spend_limit_exceeded"), "rate_limited", "code project_spend_limit_exceeded"),
        (error(429, kind="exceeded_current_quota_error"), "rate_limited", "code exceeded_current_quota_error"),
        (error(429, "1113"), "rate_limited", "code 1113"),
        (error(429, message="账户余额不足"), "rate_limited", "credit has run out"),
        (error(400, "Arrearage"), "rate_limited", "code Arrearage"),
        (error(403, "AllocationQuota.FreeTierOnly"), "rate_limited", "code AllocationQuota.FreeTierOnly"),
        (error(400, message="Your credit balance is too low"), "rate_limited", "credit has run out"),
        (error(400, "context_length_exceeded"), "failed", "context is too small"),
        (error(403, "unsupported_country", message=LOCAL.text), "failed", "status 403, code unsupported_country"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_lasting_failure_is_named_and_not_retried(reply, outcome, logged, caplog):
    with chat_endpoint(reply) as endpoint:
        result = ask(chat_at(endpoint.url))
    assert (result.text, result.chat, len(endpoint.requests)) == (LOCAL.text, outcome, 1)
    assert logged in caplog.text
    assert "barn" not in caplog.text


@pytest.mark.parametrize("code", [LOCAL.text, "barnyard", "bad_word.RED", "invalidRedBarn", "红谷仓", "a\nb", KEY])
def test_a_code_that_may_echo_the_text_or_the_key_is_withheld(code, caplog):
    with chat_endpoint(error(403, code, kind=code)) as endpoint:
        ask(chat_at(endpoint.url))
    assert caplog.messages[-1] == "The chat endpoint gave no answer: status 403, code withheld."


def ollama(context, overflow):
    """A model that finds every «quotation» in what it reads. Its tokens are words, digits and other characters."""

    def respond(request):
        tokens = re.findall(r"(?s) ?[A-Za-z]+|.", " ".join(message["content"] for message in request["messages"]))
        if len(tokens) > context:
            if overflow == "error":
                return error(400, 400, message="The request exceeds the available context size")
            tokens = tokens[-(context // 2 + 2 if overflow == "half" else context) :]
        status, headers, body = suggestion(*re.findall("«[^«»]*»", "".join(tokens)))
        return status, headers, body | ({} if overflow == "uncounted" else {"usage": {"prompt_tokens": len(tokens)}})

    return respond


def long_text(filler, length):
    return "".join(f"{filler}«{number} 号 house»" for number in range(length // (len(filler) + 14)))


def check(endpoint, text, **settings):
    return asyncio.run(chat_at(endpoint.url, **settings).add_to(text, mask(text, [])))


@pytest.mark.parametrize("filler", ["we met at the gate, ", "我们在学校门口见面。", "0123456789🐍\r\n"])
@pytest.mark.parametrize(
    ("context", "overflow", "length"),
    [
        (4096, "uncounted", 20_000),
        (2048, "whole", 5000),
        (2048, "half", 5000),
        (1024, "half", 5000),
        (512, "error", 3000),
    ],
)
def test_all_of_a_long_text_is_checked(filler, context, overflow, length):
    text = long_text(filler, length)
    with chat_endpoint(respond=ollama(context, overflow)) as endpoint:
        result = check(endpoint, text)
    assert result.chat == "used"
    assert result.text == re.sub("«.*?»", lambda found: "*" * len(found[0]), text)


def test_a_context_too_small_for_any_part_fails():
    with chat_endpoint(respond=ollama(128, "whole")) as endpoint:
        assert check(endpoint, long_text("we met at the gate, ", 3000)).chat == "failed"


def test_a_large_context_takes_the_text_whole():
    with chat_endpoint(suggestion()) as endpoint:
        assert check(endpoint, "棋" * 20_000, chat_context=128_000).chat == "used"
    assert len(endpoint.requests) == 1


@pytest.mark.parametrize(("reply", "outcome"), [(error(400, "content_filter"), "refused"), (SILENCE, "timeout")])
def test_one_unchecked_part_gives_the_local_result(reply, outcome):
    text = "Ring the bell. " * 600 + "The end."
    with chat_endpoint(respond=lambda sent: reply if "The end" in json.dumps(sent) else suggestion("Ring")) as endpoint:
        result = check(endpoint, text, chat_timeout=1 if reply is SILENCE else 15)
    assert (result.text, result.chat) == (text, outcome)
