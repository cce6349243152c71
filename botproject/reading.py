"""Reads a bot from a source file, a folder or a zip archive, as people make them."""

import os
import stat
import unicodedata
import zipfile
import zlib
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from pathlib import Path
from typing import IO, NamedTuple

from botproject.errors import ProjectError
from botproject.layout import check_path, check_size
from botproject.project import Project, project_of

_LEFT_OUT = {"__macosx", "__pycache__", "node_modules", "venv", "thumbs.db", "desktop.ini"}
_UTF8_NAME = 0x800


class Member(NamedTuple):
    """A file of a folder or an archive, not yet read."""

    path: str
    size: int
    is_link: bool
    read: Callable[[], bytes]


def is_left_out(name: str) -> bool:
    """Return whether a file or folder of this name is hidden or made by a tool, and so no part of a bot."""
    return name.lower() in _LEFT_OUT or (name.startswith(".") and name not in (".", ".."))


def read_path(path: Path) -> Project:
    """Read a source file, a folder or a `.zip`. Raises ProjectError or OSError."""
    if path.is_dir():
        return read_members(folder_members(path))
    if path.suffix.lower() == ".zip":
        with path.open("rb") as file:
            return read_members(zip_members(file))
    check_size(1, path.stat().st_size)
    return project_of({f"bot{path.suffix}": path.read_bytes()})


def read_members(members: Iterable[Member]) -> Project:
    """Read a bot's files, after checking their number and size. A folder that holds them all is taken off."""
    kept: list[Member] = []
    total_bytes = 0
    for member in members:
        if member.is_link:
            raise ProjectError(
                f"{member.path!r} is a link or a special file. Put the file itself there.",
                f"{member.path!r} 是链接或特殊文件，请放入文件本身。",
            )
        kept.append(member)
        total_bytes += member.size
        check_size(len(kept), total_bytes)
    return project_of({member.path: member.read() for member in without_top_folder(kept)})


def without_top_folder(members: list[Member]) -> list[Member]:
    while all("/" in each.path for each in members) and len({each.path.partition("/")[0] for each in members}) == 1:
        members = [each._replace(path=each.path.partition("/")[2]) for each in members]
    return members


def folder_members(folder: Path, prefix: str = "") -> Iterator[Member]:
    for entry in sorted(os.scandir(folder), key=lambda entry: entry.name):
        if is_left_out(entry.name):
            continue
        check_path(path := prefix + unicodedata.normalize("NFC", entry.name))
        if entry.is_dir(follow_symlinks=False):
            yield from folder_members(Path(entry.path), f"{path}/")
        else:
            status = entry.stat(follow_symlinks=False)
            yield Member(path, status.st_size, not stat.S_ISREG(status.st_mode), Path(entry.path).read_bytes)


def zip_members(file: IO[bytes]) -> Iterator[Member]:
    """Yield an archive's files, which can be read for as long as `file` is open."""
    try:
        archive = zipfile.ZipFile(file)
    except (zipfile.BadZipFile, NotImplementedError, ValueError) as error:
        raise _damaged() from error
    for info in archive.infolist():
        path = unicodedata.normalize("NFC", _name_of(info)).replace("\\", "/").removeprefix("./")
        if path and not path.endswith("/") and not any(map(is_left_out, path.split("/"))):
            check_path(path)
            yield Member(path, info.file_size, stat.S_ISLNK(info.external_attr >> 16), partial(_unpack, archive, info))


def _name_of(info: zipfile.ZipInfo) -> str:
    """Return the name. Where the archive states no encoding, macOS has written UTF-8 and Chinese Windows GBK."""
    if info.flag_bits & _UTF8_NAME:
        return info.filename
    written = info.filename.encode("cp437")
    try:
        return written.decode()
    except UnicodeDecodeError:
        return written.decode("gb18030", "replace")


def _unpack(archive: zipfile.ZipFile, info: zipfile.ZipInfo) -> bytes:
    try:
        with archive.open(info) as member:
            return member.read(info.file_size)
    except (zipfile.BadZipFile, zlib.error, RuntimeError, ValueError, EOFError) as error:
        raise _damaged() from error


def _damaged() -> ProjectError:
    return ProjectError(
        "That is not a zip archive, or it is damaged or has a password.", "这不是 zip 压缩包，或者它已损坏、设有密码。"
    )
