import io
import unicodedata
import zipfile

import pytest

from botproject import submissions
from botproject.errors import ProjectError
from botproject.submissions import read_submissions

CODE = b"def move(state):\n    return 'up'\n"


def zipped(files):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        for path, content in files.items():
            archive.writestr(path, content)
    return buffer.getvalue()


@pytest.fixture(params=["folder", "zip"])
def read(request, tmp_path):
    def read(files):
        path = tmp_path / f"class.{request.param}"
        if request.param == "zip":
            path.write_bytes(zipped(files))
        else:
            for name, content in files.items():
                (path / name).parent.mkdir(parents=True, exist_ok=True)
                (path / name).write_bytes(content)
        bots, refused = read_submissions(path)
        return {name: sorted(project.all_files()) for name, project in bots}, dict(refused)

    return read


@pytest.mark.parametrize("wrapper", ["", "作业一/", "a/b/"])
def test_files_folders_and_zips_are_bots_under_their_own_names(read, wrapper):
    files = {
        "ann.py": CODE,
        "张三/bot.py": CODE,
        "张三/lib/util.py": b"",
        "cy.ZIP": zipped({"cy/main.js": b"", "__MACOSX/cy/._main.js": b""}),
        "di/work/Bot.java": b"",
        "README.md": b"",
        ".DS_Store": b"",
        "ed.rar": b"Rar!",
        "flo.zip": b"cut short",
        "gus/notes.txt": b"",
        "hal.py": "# 你好".encode("gbk"),
        "ida.exe": b"MZ",
    }
    bots, refused = read({wrapper + path: content for path, content in files.items()} | {"__MACOSX/._a": b""})
    assert bots == {"ann.py": ["bot.py"], "cy.ZIP": ["bot.js"], "di": ["Bot.java"], "张三": ["bot.py", "lib/util.py"]}
    causes = {"ed.rar": "not a bot", "flo.zip": "damaged", "gus": "no entry", "hal.py": "UTF-8", "ida.exe": "not a bot"}
    assert list(refused) == list(causes)
    assert all(cause in refused[name] for name, cause in causes.items())


def test_a_lone_bot_is_not_taken_for_a_wrapping_folder(read):
    assert read({"ann/bot.py": CODE, "ann/util.py": b""}) == ({"ann": ["bot.py", "util.py"]}, {})


def test_a_lone_folder_keeps_its_name_and_what_lies_beside_it_is_listed(read):
    bots, refused = read({"ann/snake.py": CODE, "bo.rar": b""})
    assert (list(bots), list(refused)) == (["ann"], ["bo.rar"])


def test_what_lies_beside_a_wrapping_folder_is_listed(read):
    bots, refused = read({"class/ann.py": CODE, "class/bo.py": CODE, "cy.rar": b""})
    assert (list(bots), list(refused)) == (["ann.py", "bo.py"], ["cy.rar"])


@pytest.mark.parametrize("ends", [("ann.py", "bo.py"), ("bot.py", "bot.py"), ("a.zip", "b.zip")])
def test_names_that_only_look_like_those_of_canvas_stay_apart(read, ends):
    names = [f"cs_101_203000{number}_{end}" for number, end in enumerate(ends)]
    assert list(read({name: zipped({"bot.py": CODE}) if "zip" in name else CODE for name in names})[0]) == names


def test_a_folder_that_holds_only_the_download(read):
    assert list(read({"download.zip": zipped({"ann.py": CODE, "bo.py": CODE})})[0]) == ["ann.py", "bo.py"]


def test_canvas(read):
    assert read(
        {
            "doejo_101_90001_bot.py": CODE,
            "liwei_LATE_102_90002_bot-2.py": CODE,
            "liwei_LATE_102_90003_my_util-1.py": b"",
            "roeal_103_90004_project.zip": zipped({"bot.cpp": b""}),
            "roeal_103_90005_report.pdf": b"",
        }
    ) == (
        {"doejo_101_90001_bot.py": ["bot.py"], "liwei_LATE_102": ["bot.py", "my_util.py"], "roeal_103": ["bot.cpp"]},
        {},
    )


def test_moodle(read):
    assert read(
        {
            "Jo Doe_11_assignsubmission_file_/snake.py": CODE,
            "Jo Doe_11_assignsubmission_onlinetext_/onlinetext.html": b"",
            "李伟_12_assignsubmission_file/work.zip": zipped({"work/bot.py": CODE}),
            "Al Roe_13_assignsubmission_file_bot.py": CODE,
            "Al Roe_13_assignsubmission_file_util.py": b"",
        }
    ) == (
        {
            "Al Roe_13": ["bot.py", "util.py"],
            "Jo Doe_11_assignsubmission_file_": ["bot.py"],
            "李伟_12_assignsubmission_file": ["bot.py"],
        },
        {},
    )


def test_a_bad_path_or_a_huge_file_refuses_only_its_own_submission(tmp_path):
    path = tmp_path / "class.zip"
    path.write_bytes(zipped({"ann.py": CODE, "bo/../../bot.py": CODE, "cy.py": b" " * (33 * 2**20)}))
    bots, refused = read_submissions(path)
    assert [bot.name for bot in bots] == ["ann.py"]
    assert "leaves the bot's folder" in refused[0].reason
    assert "32 MB" in refused[1].reason


@pytest.mark.parametrize("limit", ["MAX_SUBMISSIONS", "MAX_TOTAL_BYTES"])
def test_limits(read, monkeypatch, limit):
    monkeypatch.setattr(submissions, limit, 2)
    with pytest.raises(ProjectError, match="at most"):
        read({f"{number}.py": CODE for number in range(3)})


def test_what_is_refused_counts_towards_the_total_too(read, monkeypatch):
    monkeypatch.setattr(submissions, "MAX_TOTAL_BYTES", 25_000)
    with pytest.raises(ProjectError, match="GB in all"):
        read({f"{number}.zip": zipped({"bot.py": b"\0" * 10_000}) for number in range(3)})


def test_two_submissions_never_share_a_name(read):
    bots, _ = read({"jo_101/bot.js": b"", "jo_101_90001_bot.py": CODE, "jo_101_90002_util.py": b""})
    assert bots == {"jo_101": ["bot.js"], "jo_101 (2)": ["bot.py", "util.py"]}


def test_a_name_cannot_steer_the_terminal(read):
    bots, refused = read({"a\x1b[2J\n.py": CODE, "b\u202e.rar": b"", "Icon\r": b"", "c.py": CODE})
    assert (list(bots), list(refused)) == ([r"a\x1b[2J\n.py", "c.py"], [r"b\u202e.rar"])


def test_a_name_in_a_zip_is_cut_to_what_a_folder_could_hold(tmp_path):
    path, accents = tmp_path / "class.zip", "\u0301" * 15_000 + "\u0323" * 15_000
    path.write_bytes(zipped({f"x{accents}/bot.py": CODE, "e\u0301.py": CODE}))
    names = [bot.name for bot in read_submissions(path)[0]]
    assert names == [unicodedata.normalize("NFC", f"x{accents}"[:255]), "é.py"]
