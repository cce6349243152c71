"""The editor with bots of several files."""

import zipfile

import pytest
from playwright.sync_api import expect

from tests.browser.languages import need_language
from tests.browser.visitor import PHONE
from tests.support.players import ALWAYS_UP, Player
from tests.support.projects import upload, zipped

ENTRY = "import helpers\n\ndef move(state):\n    return helpers.choose()\n"
HELPERS = "def choose():\n    return 'up'\n"
WEIGHTS = bytes(range(256)) * 8
PROJECT = {"helpers.py": HELPERS, "data/开局.txt": "left\r\n", "data/weights.bin": WEIGHTS}


@pytest.fixture
def author(server):
    need_language(server, "python")
    return Player(server)


def push(author, files, bot=None, source=ENTRY, message=""):
    """Save a version through the API, as `kob push` does, and return the bot's id."""
    named = [{"path": path, "sha256": upload(author, content)} for path, content in files.items()]
    body = {"title": "bot", "language": "python", "source": source, "files": named, "message": message}
    reply = author.call("PUT", f"/bots/{bot}", json=body) if bot else author.call("POST", "/bots", json=body)
    return reply.raise_for_status().json()["id"]


def saved_files(author):
    (bot,) = author.get("/bots")
    files = author.get(f"/bots/{bot['id']}")["files"]
    return {file["path"]: author.call("GET", f"/bot-files/{file['sha256']}").content for file in files}


def write_folder(folder, files):
    for path, content in files.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_bytes(content if isinstance(content, bytes) else content.encode())
    return folder


def open_editor(visitor, author, bot="new"):
    visitor.log_in_as(author).page.goto(f"/bots/{bot}")
    expect(visitor.field("Code")).to_be_visible()
    return visitor


def name_file(editor, opener, path, action):
    editor.button(opener).click()
    editor.field("Path").fill(path)
    editor.button(action).click()


def edit(editor, path, text):
    editor.button(path).click()
    expect(editor.field("Code")).to_be_visible()
    editor.write_code(text)


def drop(editor, target, *paths):
    """Drag files or folders from the desktop onto an element."""
    box, devtools = target.bounding_box(), editor.context.new_cdp_session(editor.page)
    data = {"items": [], "files": [str(path) for path in paths], "dragOperationsMask": 1}
    for kind in ("dragEnter", "dragOver", "drop"):
        devtools.send("Input.dispatchDragEvent", {"type": kind, "x": box["x"] + 20, "y": box["y"] + 10, "data": data})


def download(editor, button):
    with editor.page.expect_download() as started:
        editor.button(button).click()
    return started.value.path()


def listed(editor):
    return editor.page.locator(".tree .name .truncate")


def test_files_are_added_renamed_and_deleted_and_each_has_its_own_history(visit, server, author):
    editor = open_editor(visit(server), author)
    code = editor.field("Code")
    editor.write_code(ENTRY)
    name_file(editor, "New file", "BOT.py", "Create")
    editor.sees("“BOT.py” and “bot.py” cannot both be in one folder.")
    editor.field("Path").fill(" lib\\util.py")
    editor.button("Create").click()
    expect(code).to_be_focused()
    editor.page.keyboard.insert_text("# one\n# two\noops = = 1\n")
    name_file(editor, "New file", "lib/__init__.py", "Create")
    name_file(editor, "Rename or delete lib/util.py", "helpers.py", "Rename")
    name_file(editor, "Rename or delete lib", "package", "Rename")

    editor.button("bot.py").click()
    editor.button("Save").click()
    editor.page.get_by_text("helpers.py · Line 3").click()
    expect(editor.page.locator(".cm-activeLine")).to_have_text("oops = = 1")
    expect(editor.page.locator(".cm-lint-marker-error")).to_have_count(1)
    code.press("Control+z")
    expect(code).to_have_text("")
    editor.write_code(HELPERS)
    editor.button("bot.py").click()
    expect(code).to_contain_text("import helpers")
    expect(editor.page.locator(".cm-lint-marker-error")).to_have_count(0)

    editor.page.reload()
    editor.sees("Your unsaved changes were restored.")
    editor.button("Test run").click()
    editor.sees("Log of My bot v2")
    assert saved_files(author) == {"helpers.py": HELPERS.encode(), "package/__init__.py": b""}

    editor.button("Rename or delete package").click()
    editor.button("Delete").click()
    editor.sees("It stays in the versions that are already saved.")
    editor.button("Delete").last.click()
    expect(listed(editor)).to_have_text(["bot.py", "helpers.py"])


def test_a_zip_or_a_folder_becomes_the_bot_but_asks_before_it_replaces_unsaved_work(visit, server, author, tmp_path):
    editor = open_editor(visit(server), author)
    editor.allow_errors("422")
    editor.upload("Upload a file", "bot.zip", zipped({"bot.py": ENTRY, "../out.py": ""}))
    editor.sees("leaves the bot's folder")
    files = {"bot.py": ENTRY, "__pycache__/helpers.pyc": "", **PROJECT}
    editor.upload("Upload a file", "bot.zip", zipped({f"我的/{path}": content for path, content in files.items()}))
    expect(listed(editor)).to_have_text(
        ["bot.py", "helpers.py", "data", "weights.bin", "开局.txt"], use_inner_text=True
    )
    editor.button("data/weights.bin").click()
    editor.sees("This file is not UTF-8 text")
    assert download(editor, "Download").read_bytes() == WEIGHTS
    editor.button("data/开局.txt").click()
    expect(editor.field("Code")).to_have_text("left")
    editor.button("Save").click()
    with zipfile.ZipFile(download(editor, "Download version 1")) as archive:
        assert {name: archive.read(name) for name in archive.namelist()} == {"bot.py": ENTRY.encode()} | {
            path: content if isinstance(content, bytes) else content.encode() for path, content in PROJECT.items()
        }

    edit(editor, "helpers.py", "# not saved")
    folder = write_folder(
        tmp_path / "other", {"bot.py": ALWAYS_UP, "book/a.txt": "a", ".git/HEAD": "", "env/pyvenv.cfg": ""}
    )
    with editor.page.expect_file_chooser() as chooser:
        editor.button("Add a folder").click()
    chooser.value.set_files(folder)
    editor.sees("The unsaved changes to helpers.py would be lost.")
    editor.button("Cancel").click()
    expect(editor.field("Code")).to_have_text("# not saved")
    drop(editor, editor.field("Code"), folder)
    editor.button("Replace").click()
    expect(listed(editor)).to_have_text(["bot.py", "book", "a.txt"])

    # A folder with no entry point is added, and a file goes into the folder that it is dropped on.
    drop(editor, editor.field("Code"), write_folder(tmp_path / "nets", {"b.bin": WEIGHTS}))
    expect(editor.button("nets/b.bin")).to_be_visible()
    drop(editor, editor.button("book"), folder / "bot.py")
    expect(listed(editor)).to_have_text(["bot.py", "book", "a.txt", "bot.py", "nets", "b.bin"])
    drop(editor, editor.field("Code"), write_folder(tmp_path / "many", {f"{number}.txt": "" for number in range(197)}))
    editor.sees("A bot has at most 200 files.")
    editor.button("中文").click()
    editor.sees("一个 Bot 最多有 200 个文件。")

    editor.link("我的 Bot").click()
    editor.page.get_by_text("存储空间").click()
    editor.button("删除上传文件").click()
    editor.button("删除").click()
    expect(editor.button("删除上传文件")).to_have_count(0)
    assert author.get("/me/storage")["unsaved_bytes"] == 0


def test_a_file_opens_where_it_was_left(visit, server, author):
    editor = open_editor(visit(server), author, push(author, PROJECT, source=ENTRY + "\n" * 500 + "# the end"))
    editor.field("Code").press("Control+End")
    end = editor.page.get_by_text("# the end")
    for other, shown in [("data/weights.bin", "not UTF-8 text"), ("helpers.py", "def choose")]:
        expect(end).to_be_in_viewport()
        editor.button(other).click()
        editor.sees(shown)
        editor.button("bot.py").click()
    expect(end).to_be_in_viewport()


def test_versions_compare_across_files_and_restore_them_all(visit, server, author):
    bot = push(author, PROJECT)
    before = saved_files(author)
    second = {"helpers.py": HELPERS.replace("up", "left"), "data/weights.bin": WEIGHTS * 2, "notes.md": "new"}
    push(author, second, bot, message="Turn <b>left</b>")
    editor = open_editor(visit(server), author, bot)
    editor.button("Versions").click()
    editor.sees("Turn <b>left</b>")
    editor.button("Version 2").click()
    changes = editor.page.locator(".changes button")
    expect(changes).to_contain_text(
        ["helpers.pyChanged", "notes.mdAdded", "data/weights.binChanged2 KB → 4 KB", "data/开局.txtRemoved"]
    )
    expect(editor.page.locator(".cm-deletedChunk")).to_have_text("return 'up'")
    changes.nth(2).click()
    editor.sees("This data file has changed.")
    editor.button("Close").click()

    edit(editor, "notes.md", "not saved")
    editor.field("Message for the next version").fill("Take notes")
    editor.button("Version 1").click()
    editor.button("Restore this version").click()
    editor.sees("Version 4 plays")
    expect(editor.page.get_by_role("listitem").filter(has_text="Version 3")).to_contain_text("Take notes")
    expect(editor.button("notes.md")).to_have_count(0)
    assert saved_files(author) == before


def test_a_push_merges_file_by_file_with_what_is_typed(visit, server, author):
    editor = open_editor(visit(server), author, bot := push(author, PROJECT))
    edit(editor, "helpers.py", HELPERS + "# mine")
    push(author, PROJECT | {"pushed.txt": "1"}, bot, source=ENTRY + "# pushed")
    editor.button("Save").click()
    editor.sees("Version 3 plays")
    assert saved_files(author).items() >= {"helpers.py": f"{HELPERS}# mine".encode(), "pushed.txt": b"1"}.items()
    assert author.get(f"/bots/{bot}")["source"].endswith("# pushed")

    edit(editor, "helpers.py", HELPERS + "# mine again")
    edit(editor, "pushed.txt", "only here")
    push(author, PROJECT | {"helpers.py": HELPERS + "# theirs", "pushed.txt": "1"}, bot)
    editor.button("Test run").click()
    expect(editor.page.locator(".changes button")).to_contain_text(["helpers.py"])
    expect(editor.field("Saved: version 4")).to_contain_text("# theirs")
    expect(editor.field("In this editor")).to_contain_text("# mine again")
    editor.button("Take the saved one").click()
    editor.button("Save").click()
    editor.sees("Version 5 plays")
    merged = {"helpers.py": f"{HELPERS}# theirs".encode(), "pushed.txt": b"only here"}
    assert saved_files(author).items() >= merged.items()


def test_the_draft_of_a_deleted_bot_is_saved_without_the_files_that_went_with_it(visit, server, author):
    editor = open_editor(visit(server), author, bot := push(author, PROJECT))
    editor.allow_errors("404", "409")
    edit(editor, "helpers.py", "# rescued")
    author.call("DELETE", f"/bots/{bot}").raise_for_status()
    editor.page.reload()
    editor.sees("Saving keeps this code as a new bot.")
    editor.button("Save").click()
    editor.sees("Upload them again: data/weights.bin, data/开局.txt")
    editor.button("Save without the missing files").click()
    editor.sees("Version 1 plays")
    assert saved_files(author) == {"helpers.py": b"# rescued"}


def test_on_a_phone_the_list_folds_away_and_the_actions_and_a_crash_stay_in_view(visit, server, author):
    editor = open_editor(visit(server, **PHONE), author, push(author, PROJECT))
    expect(editor.button("helpers.py")).to_be_hidden()
    editor.button("Files (4) bot.py").tap()
    editor.button("helpers.py").tap()
    expect(editor.button("New file")).to_be_hidden()
    editor.write_code("def choose():\n    raise ValueError('no way out')\n")
    editor.button("Test run").tap()
    expect(editor.page.locator(".reason")).to_have_text("ValueError: no way out")
    for shown in (editor.page.locator(".reason"), editor.button("Save"), editor.button("Test run")):
        expect(shown).to_be_in_viewport(ratio=1)
    assert editor.page.evaluate("document.documentElement.scrollWidth") == PHONE["viewport"]["width"]
