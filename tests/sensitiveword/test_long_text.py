"""Text that is longer than a model window or a stream chunk."""

import io
from concurrent.futures import ThreadPoolExecutor
from threading import Event

import pytest

from sensitiveword.models import MAX_CHARACTERS
from sensitiveword.rules import find_hostile, find_private
from sensitiveword.streams import redact_stream
from sensitiveword.tagger.network import WINDOW, Network
from sensitiveword.tagger.spans import Tagger


@pytest.mark.parametrize(
    ("filler", "sentence", "private"),
    [("ok ", ". She lives at {} now. ", "123 Example Street, Springfield"), ("好，", "请把信交给{}老师。", "张三")],
    ids=["en", "zh"],
)
def test_nothing_is_missed_at_the_edge_of_a_window(redactor, filler, sentence, private):
    for count in range(WINDOW // 4, WINDOW + 5):
        text = filler * count + sentence.format(private) + filler * 20
        assert redactor.redact(text).text == text.replace(private, "*" * len(private)), count


def test_nothing_is_missed_at_the_edge_of_a_chunk(redactor):
    line = "My password is hunter2, call 138 0013 8000.\r\n"
    for chunk in range(30, 30 + len(line), 4):
        masked = "".join(redact_stream(redactor, io.StringIO(line * 4, newline=""), chunk, margin=45))
        assert masked == "My password is *******, call *************.\r\n" * 4


def test_the_models_work_is_linear_and_a_short_text_overtakes_a_long_one(monkeypatch):
    predict, lengths, started, queued = Network.predict, [], Event(), Event()

    def watched(network, tokens, features, start):
        lengths.append(len(tokens))
        started.set()
        queued.wait(60)
        return predict(network, tokens, features, start)

    monkeypatch.setattr(Network, "predict", watched)
    tagger = Tagger()
    with ThreadPoolExecutor(2) as callers:
        callers.submit(tagger.find, " ".join(["ok"] * 3000))
        assert started.wait(60)
        callers.submit(tagger.find, "ok")
        queued.set()
    assert lengths[0] == lengths[-1] == 3000
    assert 1 in lengths
    assert len(lengths) < 2 * 3000 / WINDOW


@pytest.mark.parametrize("unit", ["1", "1 ", "a", "a.", "a@", "一", "one ", "password ", "f:", "i will ", "ugly ", " "])
def test_repetitive_text_hides_nothing_from_the_rules(unit):
    """A pattern that backtracked without bound would never finish this."""
    ending = "。电话13800138000。i will kill you"
    text = (unit * MAX_CHARACTERS)[: MAX_CHARACTERS - len(ending)] + ending
    found = {text[start:end] for start, end, _ in [*find_private(text), *find_hostile(text)]}
    assert {"13800138000", "kill you"} <= found
