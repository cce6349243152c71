"""The targets that read a bot's zip, and a zip of a class's submissions."""

import io
import tempfile
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from hypothesis import strategies as st
from hypothesis.strategies import DrawFn

from benchmarks.fuzzing.mutations import edited_bytes, edited_text, pieces, zipped
from benchmarks.fuzzing.runner import Parser, check_message
from botproject.archives import archive_members
from botproject.errors import ProjectError
from botproject.project import Project
from botproject.reading import read_members, read_path, zip_members
from botproject.submissions import read_submissions

_CODE = b"def move(state):\n    return 'up'\n"
_BOT_FILES = ["bot.py", "Bot.java", "main.js", "bot.cpp", "bot", "a.py", "lib/a.py", "lib", "数据/é.txt", "a.zip"]
_CLUTTER = [".git/x", "__MACOSX/._a", "env/pyvenv.cfg", "env/a.py", "pom.xml", "target/x", "README.md", "pyvenv.cfg"]
_HANDED_IN = [
    *("ann.py", "ann/bot.py", "ann.py/bot.py", "é.py", "e\u0301.py", "张三/work/Bot.java", "cy.zip", "di/work.zip"),
    *("jo_101_90001_bot.py", "jo_101_90002_a-1.py", "jo_101/bot.py", "jo_101_90003_a.zip", "al_13/bot.py"),
    *("al_13_assignsubmission_file_bot.py", "al_13_assignsubmission_file_a.py", "al_13_assignsubmission_file_/a.py"),
]
_IN_PATHS = pieces(["/", "\\", "../", "./", "C:/", "a/", "con", ".zip", ".py", "_1", "_assignsubmission_file_"])
_CONTENTS = st.sampled_from([_CODE] * 5 + [b"", b"\xef\xbb\xbf" + _CODE, b"\xff", b"\0", b" " * 100_000])
_METHODS = st.sampled_from([zipfile.ZIP_DEFLATED] * 6 + [zipfile.ZIP_STORED] * 3 + [zipfile.ZIP_BZIP2])


@st.composite
def _zips(draw: DrawFn, names: list[str], depth: int = 0) -> bytes:
    top, files = draw(st.sampled_from(["", "", "top/", "a/b/"])), []
    for name in draw(st.lists(st.sampled_from(names) | st.sampled_from(names + _CLUTTER), min_size=1, max_size=6)):
        inner = name.endswith(".zip") and depth < 2
        content = draw(_zips(draw(st.sampled_from([_BOT_FILES, names])), depth + 1) if inner else _CONTENTS)
        files.append(
            (draw(edited_text(top + name, _IN_PATHS)) if draw(st.integers(0, 3)) == 3 else top + name, content)
        )
    return draw(edited_bytes(zipped(files, draw(_METHODS))))


def _assert_round_trip(project: Project) -> None:
    """Assert that the bot is the same after `kob pull` has written it to a folder and `kob push` has read that."""
    with tempfile.TemporaryDirectory() as folder:
        for path, content in project.all_files().items():
            Path(folder, path).parent.mkdir(parents=True, exist_ok=True)
            Path(folder, path).write_bytes(content)
        assert read_path(Path(folder)) == project


def _check_bot(data: bytes) -> bool:
    try:
        project = read_members(archive_members(io.BytesIO(data)))
    except ProjectError as error:
        check_message(error.english, error.chinese)
        return False
    checksums = {info.CRC for info in zipfile.ZipFile(io.BytesIO(data)).infolist()}
    assert all(zlib.crc32(each.read()) in checksums for each in zip_members(io.BytesIO(data))), "a file is damaged"
    _assert_round_trip(project)
    return True


def _check_submissions(data: bytes) -> bool:
    with tempfile.NamedTemporaryFile(suffix=".zip") as file:
        Path(file.name).write_bytes(data)
        try:
            bots, refused = read_submissions(Path(file.name))
        except ProjectError as error:
            check_message(error.english, error.chinese)
            return False
    for each in refused:
        check_message(each.reason)
    # Results are kept by name, and names go to a terminal and a sheet.
    names = [name for name, _ in (*bots, *refused)]
    assert len(set(names)) == len(names), "two submissions have one name"
    assert all(0 < len(name) < 2000 for name in names), "a name is empty or too long"
    assert not any(each < " " or "\x7f" <= each <= "\x9f" for each in "".join(names)), "a name holds a control"
    for bot in bots:
        _assert_round_trip(bot.project)
    return bool(bots)


@contextmanager
def bot_zip() -> Iterator[Parser]:
    yield Parser(_zips(_BOT_FILES), _check_bot, zipped([("bot.py", _CODE)]))


@contextmanager
def submissions() -> Iterator[Parser]:
    yield Parser(_zips(_HANDED_IN), _check_submissions, zipped([("ann.py", _CODE), ("bob/bot.py", _CODE)]))
