"""Model-labelled cases. What stands between « and » must be masked, and nothing else."""

import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from sensitiveword.redaction import redact

CASES = """
老师您好，请打«13800138000»
电话«138 0013 8000»，或«138-0013-8000»。
全角«１３８００１３８０００»也算
藏着«138\u200b0013\u200b8000»的零宽字符
😀😀«+86 138 0013 8000»😀
座机«010-12345678»转人工
Call «(415) 555-0132» or «415.555.0132».
My UK number is «+44 20 7946 0958».
Phone: «555 0132»
身份证«11010519491231002X»。
号码是«11010519491231002x»吧
SSN «078-05-1120»
card «4111 1111 1111 1111», expires soon
«4111111111111111»
Amex «3782 822463 10005»
转到«6222 0212 3456 7890 123»
邮箱是«Some.One+tag@Example.COM»。
«ｍｅ＠ｅｘａｍｐｌｅ．ｃｏｍ»是我的
Write to «a_b@mail.example.org». Thanks
两个号码«13800138000» «13900139000»
订单 20240101123456 共 1500 分
On 2024-01-15 at 10:30 we scored 1,234,567 points.
pi is 3.14159265358979323846
call me on 2024-01-15
version 1.13800138000.2
@someone said hi at 5@3
"""


@pytest.mark.parametrize("case", CASES.strip().split("\n"))
def test_cases(case):
    expected = re.sub("«(.*?)»", lambda found: "*" * len(found[1]), case)
    assert redact(re.sub("[«»]", "", case)).text == expected


def test_spans_name_their_kind_and_count_code_points():
    spans = redact("😀13800138000 a@example.com").spans
    assert [(span.start, span.end, span.kind) for span in spans] == [(1, 12, "phone"), (13, 26, "email")]


@given(st.lists(st.text(max_size=5) | st.sampled_from(["13800138000", "a@example.com", "\r\n", "㈱", "ﬃ"])))
def test_only_the_spans_change(parts):
    text = "".join(parts)
    result = redact(text)
    masked = {offset for span in result.spans for offset in range(span.start, span.end)}
    assert result.text == "".join("*" if offset in masked else typed for offset, typed in enumerate(text))
