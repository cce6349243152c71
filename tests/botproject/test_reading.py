"""Zips and folders as people make them, and those that are refused."""

import io
import os
import random
import stat
import struct
import tracemalloc
from zipfile import ZIP_BZIP2, ZIP_LZMA, ZIP_STORED, ZipInfo

import pytest

from botproject.errors import ProjectError
from botproject.layout import MAX_ARCHIVE_ENTRIES, MAX_BYTES, MAX_FILES
from botproject.project import Project
from botproject.reading import read_members, read_path, zip_members
from tests.support.projects import FILES, SOURCE, zipped

BOT = {"bot.py": SOURCE.encode(), **FILES}
PROJECT = Project("python", SOURCE, FILES)
CLUTTER = [
    *(".git/HEAD", ".DS_Store", "data/._move.txt", "Thumbs.db", "__pycache__/helper.pyc", "bot.py~", "Bot.class"),
    *("env/pyvenv.cfg", "env/lib/numpy.py", "conda/conda-meta/history", "conda/bin/python", "node_modules/a/aux.js"),
    *("cmake-build-debug/CMakeCache.txt", "cmake-build-debug/bot", "bot.iml", "out/production/move.txt", "bot.exe"),
]
FLAGS, SIZES = 8, 20  # Offsets in an entry of the central directory.


def read_zip(archive):
    return read_members(zip_members(io.BytesIO(archive)))


def refusal(read, given):
    with pytest.raises(ProjectError) as refused:
        read(given)
    assert not refused.value.chinese.isascii()
    return refused.value.english


def patched(archive, offset, value):
    """Return the archive with bytes replaced in the last entry of its directory."""
    start = archive.rindex(b"PK\1\2") + offset
    return archive[:start] + value + archive[start + len(value) :]


def written(folder, files):
    for path, content in files.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_bytes(content)
    return folder


@pytest.fixture(params=["zip", "folder"])
def read(request, tmp_path):
    return lambda files: read_zip(zipped(files)) if request.param == "zip" else read_path(written(tmp_path, files))


@pytest.mark.parametrize("top", ["", "bot/", "snake-main/", "作业 1/作业 1/"])
def test_wrapping_folders_and_clutter_are_left_out(read, top):
    files = {top + path: content for path, content in (BOT | dict.fromkeys(CLUTTER, b"x")).items()}
    assert read(files | {f"__MACOSX/{top}._bot.py": b"x"}) == PROJECT


def test_data_in_a_folder_that_is_only_named_like_output_is_kept(read):
    data = dict.fromkeys(["out/weights.npy", "build/book.txt", "target/a.py", "env/snake.py", "main"], b"x")
    assert read(BOT | data).files == FILES | data


def test_a_compiled_bot_is_left_out(read):
    assert read({"bot.cpp": b"int x;", "bot": b"\x7fELF"}) == Project("cpp", "int x;")


@pytest.mark.parametrize("name", ["BOT.PY", "main.py"])
def test_the_entry_point_may_have_another_usual_name_and_a_bom(read, name):
    assert read({name: SOURCE.encode("utf-8-sig"), **FILES}) == PROJECT


@pytest.mark.parametrize("spell", [lambda path: "./" + path, lambda path: "top\\" + path.replace("/", "\\")])
def test_paths_may_be_spelled_as_other_tools_do(spell):
    assert read_zip(zipped({spell(path): content for path, content in (BOT | {"data/": b""}).items()})) == PROJECT


# In GBK the second byte of 癨 is a backslash. macOS writes é as two characters.
@pytest.mark.parametrize(("name", "raw"), [("开局癨", "开局癨".encode("gbk")), ("开局é", "开局e\u0301".encode())])
def test_names_with_no_stated_encoding_are_read(name, raw):
    placeholder = "x" * len(raw)
    assert name in read_zip(zipped(BOT | {placeholder: b"1"}).replace(placeholder.encode(), raw)).files


def test_a_folder_that_holds_only_a_zip_is_that_zip(read):
    assert read({"bot.ZIP": zipped(BOT)}) == PROJECT


@pytest.mark.parametrize(
    ("files", "why"),
    [
        ({}, "no entry point"),
        ({"a.py": b"", "b.py": b""}, "no entry point"),
        ({"setup.py": b"", "src/bot.py": b""}, "src/bot.py is not at the top"),
        (BOT | {"bot.js": b""}, "several entry points"),
        ({"main.py": b"", "bot.py/a": b""}, "can't both"),
        ({"bot.py": "# 蛇".encode("gbk")}, "not UTF-8"),
        ({"bot.py": SOURCE.encode("utf-16-le")}, "not UTF-8"),
        (BOT | {"Helper.py": b""}, "can't both"),
        (BOT | {"aux.txt": b""}, "Windows"),
        (BOT | {"a\u202eyp.txt": b""}, "may not"),
        (BOT | {"a/" * 10 + "b": b""}, "10 levels"),
        (BOT | {f"{n}": b"" for n in range(MAX_FILES - 2)}, "at most 200 files"),
    ],
)
def test_files_that_make_no_bot_are_refused(read, files, why):
    assert why in refusal(read, files)


@pytest.mark.parametrize("path", ["../a", "a/../../b", "/etc/a", "C:\\a", "..\\a", "../.bashrc"])
def test_a_path_that_leaves_the_folder_is_refused(path):
    assert "leaves" in refusal(read_zip, zipped(BOT | {path: b""}))


def test_links_and_special_files_are_refused_unless_they_are_left_out(tmp_path):
    link = ZipInfo("link")
    link.external_attr = (stat.S_IFLNK | 0o777) << 16
    assert "link" in refusal(read_zip, zipped(BOT | {link: b"helper.py"}))
    folder = written(tmp_path, BOT | {"env/pyvenv.cfg": b""})
    (folder / "env/python").symlink_to(folder / "bot.py")
    assert read_path(folder) == PROJECT
    for make in (lambda path: path.symlink_to(folder), lambda path: path.symlink_to(folder / "bot.py"), os.mkfifo):
        make(folder / "odd")
        assert "'odd' is a link" in refusal(read_path, folder)
        (folder / "odd").unlink()


def test_a_name_that_occurs_twice_is_refused():
    assert "can't both" in refusal(read_zip, zipped(BOT | {"./helper.py": b"other"}))


def test_a_bomb_is_not_unpacked_whatever_size_it_states():
    bomb = zipped(BOT | {"zeros": bytes(MAX_BYTES)})
    tracemalloc.start()
    try:
        assert "32 MB" in refusal(read_zip, bomb)
        for size in (0, 10):
            assert "damaged" in refusal(read_zip, patched(bomb, SIZES + 4, struct.pack("<I", size)))
        assert tracemalloc.get_traced_memory()[1] < 2**20
    finally:
        tracemalloc.stop()


def test_odd_archives_are_refused_by_their_cause():
    for method in (ZIP_BZIP2, ZIP_LZMA):
        assert "compression method" in refusal(read_zip, zipped(BOT, method))
    assert "password" in refusal(read_zip, patched(zipped(BOT), FLAGS, b"\1"))
    assert "damaged" in refusal(read_zip, patched(zipped(BOT), SIZES, struct.pack("<I", 2**20)))
    assert "damaged" in refusal(read_zip, patched(zipped(BOT), SIZES + 4, struct.pack("<I", 99)))


@pytest.mark.parametrize(("count", "name"), [(MAX_ARCHIVE_ENTRIES, ".git/"), (100, "a" * 50_000)], ids=["many", "long"])
def test_a_huge_directory_is_refused(count, name):
    assert "too many" in refusal(read_zip, zipped(BOT | {f"{name}{n}": b"" for n in range(count)}, ZIP_STORED))


def test_a_damaged_zip_is_refused_or_gives_its_files_unchanged():
    archive, chance, refused = zipped(BOT), random.Random(1), 0
    for _ in range(2000):
        damaged = bytearray(archive)
        for _ in range(chance.randint(1, 3)):
            damaged[chance.randrange(len(damaged))] = chance.choice([0, 255, chance.randrange(256)])
        try:
            assert set(read_zip(bytes(damaged)).all_files().values()) <= set(BOT.values())
        except ProjectError:
            refused += 1
    assert 0 < refused < 2000
