"""Reads a bot from a source file, a folder or a zip archive, as people make them."""

import io
import os
import stat
import unicodedata
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import IO

from botproject.archives import archive_members
from botproject.errors import ProjectError
from botproject.layout import check_inside, check_path, check_paths, check_size
from botproject.left_out import is_executable, is_left_out, is_tool_folder, kept_paths
from botproject.member import Member
from botproject.project import Project, project_of

__all__ = ["Member", "folder_members", "is_left_out", "read_members", "read_path", "without_top_folder", "zip_members"]

_MAX_LISTED_PATH, _MAX_LISTED_DEPTH = 1024, 50
"""Far above a bot's own limits, since the files that are left out may lie deeper."""


def read_path(path: Path) -> Project:
    """Read a source file, a folder or a `.zip`. Raises ProjectError or OSError."""
    if path.is_dir():
        return read_members(folder_members(path))
    if is_zip(path.name):
        with path.open("rb") as file:
            return read_members(archive_members(file))
    check_size(1, path.stat().st_size)
    return project_of({f"bot{path.suffix}": path.read_bytes()})


def read_members(members: Iterable[Member], before_reading: Callable[[int], None] = lambda _size: None) -> Project:
    """Read a bot's files, after checking their names, number and size.

    A folder that holds them all is taken off, and a zip archive that is the only file is unpacked.
    `before_reading` is told how many bytes are about to be read.
    """
    files = _bot_files(members)
    if len(files) == 1 and is_zip(files[0].path):
        before_reading(files[0].size)
        files = _bot_files(archive_members(io.BytesIO(files[0].read())))
    before_reading(sum(member.size for member in files))
    return project_of({member.path: member.read() for member in files})


def zip_members(file: IO[bytes]) -> list[Member]:
    """Return the files of an archive that are not left out. They can be read for as long as `file` is open."""
    return _kept(archive_members(file))


def _kept(members: Iterable[Member]) -> list[Member]:
    listed = [member._replace(path=_plain_path(member.path)) for member in members]
    kept = kept_paths(member.path for member in listed)
    return [member for member in listed if member.path in kept]


def _bot_files(members: Iterable[Member]) -> list[Member]:
    files = _kept(members)
    for member in files:
        if member.is_link:
            raise ProjectError(
                f"{member.path[:80]!r} is a link or a special file. Put the file itself there.",
                f"{member.path[:80]!r} 是链接或特殊文件，请放入文件本身。",
            )
    check_size(len(files), sum(member.size for member in files))
    files = without_top_folder(files)
    check_paths(member.path for member in files)
    return files


def _plain_path(written: str) -> str:
    path = written.replace("\\", "/")
    check_inside(path)
    if len(path) > _MAX_LISTED_PATH or path.count("/") > _MAX_LISTED_DEPTH:
        check_path(path)
    return "/".join(part for part in unicodedata.normalize("NFC", path).split("/") if part not in ("", "."))


def is_zip(name: str) -> bool:
    return name.lower().endswith(".zip")


def without_top_folder(members: list[Member]) -> list[Member]:
    while all("/" in each.path for each in members) and len({each.path.partition("/")[0] for each in members}) == 1:
        members = [each._replace(path=each.path.partition("/")[2]) for each in members]
    return members


def folder_members(folder: Path) -> Iterator[Member]:
    """Yield a folder's files, without entering what is left out. It stops as soon as they are too many for a bot."""
    for count, member in enumerate(_walk(folder, ""), 1):
        check_size(count, member.size)
        yield member


def _walk(folder: Path, prefix: str) -> Iterator[Member]:
    entries = {entry.name: entry for entry in os.scandir(folder)}
    for name, entry in sorted(entries.items()):
        if is_left_out(name):
            continue
        path = prefix + unicodedata.normalize("NFC", name)
        if entry.is_dir() and is_tool_folder(name, os.listdir(entry.path), entries):  # noqa: PTH208
            continue
        check_path(path)
        if entry.is_dir(follow_symlinks=False):
            yield from _walk(Path(entry.path), f"{path}/")
        elif not is_executable(name, entries):
            status = entry.stat(follow_symlinks=False)
            yield Member(path, status.st_size, not stat.S_ISREG(status.st_mode), Path(entry.path).read_bytes)
