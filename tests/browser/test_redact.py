"""The Redact page."""

from playwright.sync_api import expect

from tests.browser.visitor import PHONE
from tests.sensitiveword.chat_mock import chat_endpoint, completion, suggestion
from tests.support.server import QUICK, Server

_REASONS = "marks => marks.map((mark) => getComputedStyle(mark, '::after').content.slice(1, -1))"


def test_a_phone_shows_in_chinese_what_was_masked_and_why(visit, server):
    visitor = visit(server, locale="zh-CN", **PHONE)
    visitor.page.goto("/redact")
    visitor.sees("文本只在本服务器处理")
    visitor.field("原文").fill(f"🐍张三老师您好，密码是{'a1' * 50}，我要杀了你")
    visitor.button("脱敏").click()
    expect(visitor.page.get_by_role("region", name="脱敏结果")).to_have_text(
        f"🐍**老师您好，密码是{'*' * 100}，我要***"
    )
    assert visitor.page.locator("mark").evaluate_all(_REASONS) == ["姓名", "密码或密钥", "威胁"]
    assert visitor.page.evaluate("document.documentElement.scrollWidth") == PHONE["viewport"]["width"]


def test_the_page_names_the_third_party_first_and_tells_of_its_failure(visit, tmp_path):
    with (
        chat_endpoint(suggestion("red barn"), completion(refusal="No.")) as endpoint,
        Server(tmp_path, **QUICK, KOB_SENSITIVEWORD_CHAT_URL=endpoint.url, KOB_SENSITIVEWORD_CHAT_MODEL="m") as server,
    ):
        visitor = visit(server)
        marks = visitor.page.locator("mark")
        visitor.page.goto("/redact")
        visitor.sees("sent to a third party, 127.0.0.1")
        visitor.field("Keep my text on this server").check()
        visitor.field("Your text").fill("13800138000, at the red barn")
        visitor.button("Mask it").click()
        visitor.sees("1 item masked")
        assert endpoint.requests == []

        visitor.field("Keep my text on this server").uncheck()
        visitor.button("Mask it").click()
        visitor.sees("Also checked by 127.0.0.1.")
        assert marks.evaluate_all(_REASONS) == ["Phone", "Second check"]

        visitor.button("Mask it").click()
        visitor.sees("127.0.0.1 refused to check this text.")
        expect(marks).to_have_count(1)
        visitor.page.close()
