"""Language, theme, sound and keyboard navigation."""

from playwright.sync_api import expect

from tests.browser.snake import fatal_route, start_practice, steer

BAR = "getComputedStyle(document.documentElement).getPropertyValue('--bar')"
BACKGROUND = "getComputedStyle(document.body).backgroundColor"
COUNT_NOTES = """
window.notes = 0;
window.OscillatorNode = class extends OscillatorNode { start(when) { notes++; super.start(when); } };
"""


def test_the_language_follows_the_browser_until_chosen(visit, server):
    visitor = visit(server, locale="zh-CN")
    visitor.allow_errors("status of 404")
    visitor.page.goto("/replay/999999")
    visitor.sees("没有这场对局。")
    visitor.button("English").click()
    visitor.sees("There is no such match.")
    visitor.page.reload()
    visitor.sees("There is no such match.")


def test_the_editors_own_phrases_follow_the_language(visit, server):
    author = visit(server).open_as_new_user("/bots/new")
    author.field("Code").press("Control+f")
    expect(author.button("replace all")).to_be_visible()
    author.button("中文").click()
    expect(author.button("全部替换")).to_be_visible()


def test_the_theme_follows_the_system_until_chosen_and_needs_no_app_to_show(visit, server):
    visitor = visit(server, color_scheme="dark", reduced_motion="reduce")
    page, root = visitor.page, visitor.page.locator("html")
    page.goto("/")
    expect(root).to_have_attribute("data-shade", "dark")
    page.emulate_media(color_scheme="light")
    expect(root).to_have_attribute("data-shade", "light")

    visitor.button("Menu").click()
    backgrounds, boards = [], set()
    for colour, shade in [("Blue", "Light"), ("Blue", "Dark"), ("Red", "Light"), ("Red", "Dark")]:
        visitor.field(colour).check()
        visitor.field(shade).check()
        expect(page.locator("meta[name=theme-color]")).to_have_attribute("content", page.evaluate(BAR))
        backgrounds.append(page.evaluate(BACKGROUND))
        boards.add(visitor.board_picture())
    assert len(set(backgrounds)) == len(boards) == 4

    page.route("**/assets/*.js", lambda route: route.fulfill(content_type="text/javascript", body=""))
    page.reload()
    expect(page.locator("#app")).to_be_empty()
    assert page.evaluate(BACKGROUND) == backgrounds[-1]


def test_a_match_makes_sounds_until_muted(visit, server):
    player = visit(server)
    player.context.add_init_script(COUNT_NOTES)
    player.open_as_new_user()
    steer(player, 1, fatal_route(start_practice(player), 1)[0])
    player.sees("You lost")
    assert player.page.evaluate("notes") > 0

    player.button(f"Menu {player.name}").click()
    player.field("Off").check()
    player.page.reload()
    steer(player, 1, fatal_route(start_practice(player), 1)[0])
    player.sees("You lost")
    assert player.page.evaluate("notes") == 0


def test_the_keyboard_skips_the_header_and_lands_on_each_new_page(visit, server):
    visitor = visit(server)
    page, main = visitor.page, visitor.page.get_by_role("main")
    page.goto("/login")
    expect(visitor.field("Name")).to_be_visible()
    page.keyboard.press("Tab")
    expect(visitor.link("Skip to content")).to_be_in_viewport()
    page.keyboard.press("Enter")
    page.keyboard.press("Tab")
    expect(visitor.field("Name")).to_be_focused()

    visitor.button("Menu").press("Enter")
    page.keyboard.press("Tab")
    page.keyboard.press("Escape")
    expect(visitor.button("Menu")).to_be_focused()
    expect(visitor.link("Settings")).to_have_count(0)
    visitor.link("Ladder").press("Enter")
    expect(main).to_be_focused()
