"""Copying on plain http, paging, and the API reference."""

from playwright.sync_api import expect

from tests.browser.visitor import LAN_HOST, PASSWORD


def test_redacted_text_is_copied_on_a_plain_http_address(visit, server):
    visitor = visit(server, host=LAN_HOST)
    visitor.page.goto("/redact")
    assert visitor.page.evaluate("navigator.clipboard") is None
    visitor.field("Your text").fill("🐍 <b>电话</b>13812345678。\nBye")
    visitor.button("Mask it").click()
    expect(visitor.page.locator("mark")).to_have_text("*" * 11)

    visitor.button("Copy").click()
    visitor.field("Your text").clear()
    visitor.page.keyboard.press("Control+v")
    expect(visitor.field("Your text")).to_have_value("🐍 <b>电话</b>***********。\nBye")


def test_the_ladder_turns_pages(visit, server):
    visitor = visit(server)
    for number in range(21):
        server.http.post("/api/v1/auth/register", json={"username": f"{visitor.name}-{number}", "password": PASSWORD})
    visitor.page.goto("/ladder")
    top = visitor.page.locator("tbody .who").first
    leader = top.text_content()
    visitor.button("Next").click()
    expect(top).not_to_have_text(leader)
    visitor.page.reload()
    visitor.button("Previous").click()
    expect(top).to_have_text(leader)


def test_the_api_page_makes_calls(visit, server):
    visitor = visit(server)
    visitor.page.goto("/ladder")
    visitor.link("API reference").click()
    visitor.page.get_by_placeholder("Filter by tag").fill("server")
    visitor.page.get_by_text("/healthz").click()
    visitor.button("Try it out").click()
    visitor.button("Execute").click()
    expect(visitor.page.locator(".live-responses-table")).to_contain_text('"ok"')
