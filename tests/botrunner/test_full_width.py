import pytest

from botrunner.files import ProjectFolder
from botrunner.full_width import explain_full_width
from botrunner.models import Diagnostic


def error(message="unexpected", file=None):
    return Diagnostic(file=file, line=2, column=1, message=message)


@pytest.mark.parametrize(
    ("language", "line", "column", "words"),
    [
        ("cpp", 'puts("好，")；// 注释：', 11, ("full-width ；", "type ;")),
        ("java", "return “up”;", 8, ("full-width “", 'type "')),
        ("python", "n = 7 // 2，", 11, ("full-width ，", "type ,")),
        ("javascript", "\u3000let a;", 1, ("full-width space",)),
        ("cpp", "int\xa0a;", 4, ("no-break space",)),
    ],
)
def test_a_lines_errors_become_one_that_names_the_character(language, line, column, words):
    (found,) = explain_full_width([error(), error("another")], language, f"\ufeff\r\n{line}\r\n", None)
    assert (found.line, found.column) == (2, column)
    assert all(each in found.message for each in words)


@pytest.mark.parametrize(("language", "line"), [("python", "x = '，' +  # 好；"), ("java", "/* （ */ f(`：` // ；")])
def test_strings_and_comments_are_not_blamed(language, line):
    assert explain_full_width([error()], language, f"\n{line}", None) == [error()]


def test_only_the_projects_own_files_are_read(tmp_path):
    for name in ("a.h", "other.h"):
        (tmp_path / name).write_text("\nint a；", "utf-8")
    errors = [error(file="a.h"), error(file="other.h")]
    own, other = explain_full_width(errors, "cpp", "", ProjectFolder(tmp_path, ("bot.cpp", "a.h")))
    assert ("full-width" in own.message, own.file, other) == (True, "a.h", errors[1])
