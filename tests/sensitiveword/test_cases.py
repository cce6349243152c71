"""The labelled examples in cases/, and what holds for the spans of any text."""

import re
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

CASES = [
    pytest.param(line, id=f"{path.stem}:{number}")
    for path in sorted((Path(__file__).parent / "cases").glob("*.txt"))
    for number, line in enumerate(path.read_text(encoding="utf-8").splitlines(), 1)
    if not line.startswith("#")
]


@pytest.mark.parametrize("case", CASES)
def test_cases(redactor, case):
    marked = re.sub(r"«\w+:|»", "", case)
    for span in reversed(redactor.redact(marked).spans):
        marked = f"{marked[: span.start]}«{span.kind}:{marked[span.start : span.end]}»{marked[span.end :]}"
    assert marked == case


def test_spans_count_code_points(redactor):
    spans = redactor.redact("😀13800138000 a@example.com").spans
    assert [(span.start, span.end, span.kind) for span in spans] == [(1, 12, "phone"), (13, 26, "email")]


def test_a_private_key_is_masked_and_keeps_its_lines(redactor):
    lines = ["-----BEGIN PRIVATE KEY-----", "RXhhbXBsZQ" * 6, "RXhhbXBsZQ==", "-----END PRIVATE KEY-----"]
    assert redactor.redact("\r\n".join([*lines, "ok"])).text.split("\r\n") == [*("*" * len(x) for x in lines), "ok"]


AWKWARD = [
    "13800138000",
    "a@example.com",
    "John Doe",
    "张三",
    "傻逼",
    "\r\n",
    " ",
    "㈱",
    "ﬃ",
    "İ",
    "▁",
    "<s>",
    "\0",
    "ﷺ",
]


@given(st.lists(st.text(max_size=5) | st.sampled_from(AWKWARD)))
def test_only_the_spans_change(redactor, parts):
    text = "".join(parts)
    result = redactor.redact(text)
    masked = [offset for span in result.spans for offset in range(span.start, span.end)]
    assert masked == sorted(set(masked))
    assert result.text == "".join("*" if offset in masked else typed for offset, typed in enumerate(text))
    assert not {text[offset] for offset in masked} & {"\r", "\n"}
