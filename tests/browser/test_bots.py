"""Uploading, editing and playing bots."""

from playwright.sync_api import expect

from tests.browser.languages import need_language

WORKING = 'def move(state):\n    return "up"\n'
GIVES_UP = "def move(state):\n    print('第', state['step'], '步')\n    raise ValueError('lost my way')\n"


def upload_bot(author, file_name, source):
    author.field("Title").fill(file_name)
    author.upload("Upload a file", file_name, ("\ufeff" + source.replace("\n", "\r\n")).encode())
    expect(author.field("Code")).to_contain_text(source.splitlines()[0])
    author.button("Save").click()
    author.sees("Version 1 plays")
    author.button("Play with this bot").click()


def test_an_uploaded_java_bot_plays_an_uploaded_python_bot(visit, server):
    need_language(server, "java")
    java_author, python_author = (visit(server).open_as_new_user("/bots/new") for _ in range(2))
    java, python = (
        server.http.get(f"/api/v1/languages/{name}/template").json()["source"] for name in ("java", "python")
    )
    gives_up_late = "\nplay = move\ndef move(state):\n    return play(state) if state['step'] < 7 else 1 / 0\n"
    upload_bot(java_author, "Bot.java", java)
    upload_bot(python_author, "bot.py", "# 贪吃蛇\n" + python + gives_up_late)
    for author in (java_author, python_author):
        author.button("Find an opponent").click()

    java_author.sees("You won")
    java_author.sees("Bot.java v1")
    java_author.sees("1500 → 1505")
    python_author.sees(f"{python_author.name}’s bot crashed.")
    assert python_author.wait_for("end")["match"]["result"]["steps"] >= 6


def test_only_its_owner_sees_a_bots_log_in_the_replay(visit, server):
    need_language(server, "python")
    author = visit(server).open_as_new_user("/bots/new")
    upload_bot(author, "lost.py", GIVES_UP)
    author.button("Easy").click()
    author.link("Watch replay").click()
    author.sees("第 1 步")
    author.sees("ValueError: lost my way")

    stranger = visit(server).open_as_new_user(author.page.url)
    stranger.sees("bot crashed.")
    expect(stranger.page.get_by_text("Log of")).to_have_count(0)


def test_compile_errors_are_shown_by_line_and_the_good_version_plays_on(visit, server):
    need_language(server, "python")
    author = visit(server).open_as_new_user("/bots/new")
    author.write_code(WORKING)
    author.page.keyboard.press("Control+s")
    author.sees("Version 1 plays")

    author.write_code(WORKING + "oops = = 1\n# the end")
    author.page.keyboard.press("Control+s")
    author.sees("Version 2 has errors; version 1 plays")
    expect(author.page.locator(".cm-lint-marker-error")).to_have_count(1)
    author.page.get_by_role("button", name="Line 3").click()
    expect(author.page.locator(".cm-activeLine")).to_have_text("oops = = 1")

    author.button("Delete").click()
    author.page.get_by_role("dialog").get_by_role("button", name="Delete").click()
    author.sees("You have no bots yet")


def test_typed_code_is_never_lost(visit, server):
    author = visit(server).open_as_new_user("/bots/new")
    code = author.field("Code")

    def choose_again_meanwhile(route):
        author.field("Language").select_option("java")
        route.continue_()

    author.page.route("**/languages/cpp/template", choose_again_meanwhile)
    author.field("Language").select_option("cpp")
    expect(code).to_contain_text("public class Bot")

    author.write_code("// mine")
    author.field("Language").select_option("python")
    author.button("Use the template").click()
    author.button("Cancel").click()
    author.link("Ladder").click()
    author.sees("Your rank")
    author.page.go_back()
    expect(code).to_have_text("// mine")
    author.page.reload()
    expect(code).to_have_text("// mine")

    author.upload("Upload a file", "bot.py", "# 贪吃蛇".encode("gbk"))
    author.sees("The file must be saved as UTF-8.")
    expect(code).to_have_text("// mine")
    author.button("Discard them").click()
    expect(code).to_contain_text("def move(state)")
