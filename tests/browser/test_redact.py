"""The Redact page."""

from playwright.sync_api import expect

from tests.browser.visitor import CLIPBOARD, PHONE
from tests.sensitiveword.chat_mock import chat_endpoint, completion, suggestion
from tests.support.players import Player
from tests.support.rooms import open_room, sit
from tests.support.server import QUICK, Server

_REASONS = "marks => marks.map((mark) => getComputedStyle(mark, '::after').content.slice(1, -1))"

_SELECT = """(region, word) => {
  const node = [...region.querySelectorAll("span")].find((span) => span.textContent.includes(word)).firstChild;
  const start = node.data.indexOf(word);
  getSelection().setBaseAndExtent(node, start, node, start + word.length);
}"""
_ADD_RANGE = """(region, word) => {
  const node = region.querySelector("span").firstChild, range = new Range();
  range.setStart(node, node.data.indexOf(word));
  range.setEnd(node, range.startOffset + word.length);
  getSelection().addRange(range);
}"""
# Only Firefox keeps more than one range, so Chromium is given a selection that does.
_SEVERAL_RANGES = """
const ranges = [];
Object.defineProperty(Selection.prototype, "rangeCount", { get: () => ranges.length });
Object.assign(Selection.prototype, {
  getRangeAt: (index) => ranges[index],
  addRange: (range) => ranges.push(range) && document.dispatchEvent(new Event("selectionchange")),
  removeAllRanges: () => ranges.splice(0),
});
"""
_DROP = """(bytes) => {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([new Uint8Array(bytes)], "名单.csv"));
  document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
}"""


def saved(visitor):
    with visitor.page.expect_download() as download:
        visitor.button("Save").click()
    return download.value.suggested_filename, download.value.path().read_bytes()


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

    result = visitor.page.get_by_role("region", name="脱敏结果")
    visitor.page.get_by_role("switch", name="姓名: 张三").tap()
    result.evaluate(_SELECT, "您好")
    expect(visitor.button("遮盖所选")).to_be_enabled()
    visitor.button("遮盖所选").tap()
    expect(result).to_contain_text("🐍张三老师**，")


def test_a_dropped_file_is_corrected_by_hand_and_saved_as_shown(visit, server):
    visitor = visit(server, permissions=CLIPBOARD)
    page, box, result = visitor.page, visitor.field("Your text"), visitor.page.get_by_role("region", name="Masked text")
    page.goto("/redact")
    visitor.upload("Open a file", "class.xlsx", b"PK\3\4\0")
    visitor.sees("“class.xlsx” is not a plain text file.")
    page.evaluate(_DROP, list("🐍,13800138000\r\n😀 red,a@example.com\r\n😀 barn,13900139000\r\n".encode("utf-16")))
    visitor.button("Mask it").click()
    visitor.sees("3 items masked")

    page.get_by_role("checkbox", name="Phone").uncheck()
    page.get_by_role("switch", name="13900139000").press("Space")
    page.get_by_role("switch", name="E-mail").click()
    result.evaluate(_SELECT, "😀 red,")
    visitor.button("Mask selection").click()
    for key in ["Control+End", "ArrowUp", "ArrowRight", "ArrowRight", *["Shift+ArrowRight"] * 4]:
        box.press(key)
    expect(visitor.button("Mask selection")).to_be_enabled()
    visitor.button("Mask selection").press("Enter")
    shown = "🐍,13800138000\r\n*****,a@example.com\r\n😀 ****,***********\r\n"
    assert result.text_content() == shown
    assert saved(visitor) == ("名单-masked.csv", shown.encode("utf-16"))
    visitor.button("Copy").click()
    assert page.evaluate("navigator.clipboard.readText()").splitlines() == shown.splitlines()

    page.get_by_role("radio", name="Chat").check()
    expect(result).to_have_count(0)
    visitor.button("Mask it").click()
    expect(result).to_be_visible()
    box.fill("张三老师\n您好\n")
    expect(visitor.button("Save")).to_have_count(0)
    visitor.button("Mask it").click()
    assert saved(visitor)[1] == "张三老师\r\n您好\r\n".encode("utf-16")


def test_every_range_of_a_selection_is_masked(visit, server, browser):
    visitor = visit(server)
    if browser.browser_type.name != "firefox":
        visitor.context.add_init_script(_SEVERAL_RANGES)
    visitor.page.goto("/redact")
    visitor.field("Your text").fill("red and green")
    visitor.button("Mask it").click()
    result = visitor.page.get_by_role("region", name="Masked text")
    for word in ("red", "green"):
        result.evaluate(_ADD_RANGE, word)
    visitor.button("Mask selection").click()
    expect(result).to_have_text("*** and *****")


def test_an_owner_sees_a_title_as_typed_and_how_others_see_it(visit, server):
    owner = Player(server)
    _, bot = (owner.add_bot(title=f"Monty {number}") for number in (13900139000, 13800138000))
    room = open_room(owner, house=["easy"])
    sit(owner, room, 0, bot_id=bot)
    visitor = visit(server).log_in_as(owner)
    visitor.page.goto(f"/bots/{bot}")
    visitor.button("Details").click()
    visitor.sees("Others see: Monty ***********")
    visitor.page.goto(f"/rooms/{room}")
    visitor.sees("Monty 13800138000")
    with visitor.page.expect_response("**/auth/logout"):
        visitor.choose_from_menu("Log out")
    visitor.page.goto(f"/rooms/{room}")
    visitor.sees("Monty ***********")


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
