"""Reads a class's bots from a folder or a zip, whose files, subfolders and inner zips are the bots."""

import io
import os
import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from pathlib import Path, PurePosixPath
from typing import IO, NamedTuple

from botproject.archives import archive_members
from botproject.errors import ProjectError
from botproject.layout import MAX_ARCHIVE_BYTES, SOURCE_EXTENSIONS, language_of
from botproject.left_out import is_left_out
from botproject.member import Member
from botproject.project import Project, is_entry_name
from botproject.reading import folder_members, is_zip, read_members

MAX_SUBMISSIONS = 2000
MAX_ENTRIES = 200_000
"""In the zip of all submissions."""
MAX_TOTAL_BYTES = 2 * 2**30
_MAX_WRAPPERS = 5
_LONGEST_NAME = 255
"""As on any file system. A zip can hold longer names, and normalising one can take quadratic time."""
_CONTROL = re.compile("[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")

# Canvas, and Moodle without folders, put the student before the name of each file that was handed in.
_CANVAS = re.compile(r"(?P<student>[^_]*(?:_late)?_\d+)_\d{4,}_(?P<file>.+)", re.IGNORECASE)
_MOODLE = re.compile(r"(?P<student>.+_\d+)_assignsubmission_file_(?P<file>.+)")
_CANVAS_REPEAT = re.compile(r"-\d+(?=\.\w+$)")
_NOT_HANDED_IN = re.compile(
    r"readme(\.(md|txt))?|index\.html?|.+_\d+_assignsubmission_onlinetext(_|_onlinetext\.html)?", re.IGNORECASE
)


class Submission(NamedTuple):
    name: str
    project: Project


class Refused(NamedTuple):
    name: str
    reason: str


class _Item(NamedTuple):
    """A file or a folder, on disk or in an archive."""

    name: str
    members: Callable[[], Iterable[Member]]
    children: "Callable[[], list[_Item]] | None" = None
    """None for a file."""


class _OverTotalError(Exception):
    """The submissions together pass a limit. A ProjectError would be taken for the fault of one."""


class _ByteCount:
    """Counts all bytes that are read, since a submission that is then refused has also taken time to unpack."""

    def __init__(self) -> None:
        self._total = 0

    def add(self, size: int) -> None:
        self._total += size
        if self._total > MAX_TOTAL_BYTES:
            raise _OverTotalError


def read_submissions(path: Path, chinese: bool = False) -> tuple[list[Submission], list[Refused]]:
    """Return the bots, and what could not be read as one, each in order of name. Reasons are in English or Chinese.

    Raises ProjectError or OSError only if `path` as a whole can't be read, or is over a limit.
    """
    try:
        if path.is_dir():
            return _read_all(_on_disk(path), chinese)
        with path.open("rb") as file:
            return _read_all(_in_zip(file), chinese)
    except _OverTotalError:
        raise _too_many() from None


def _read_all(items: list[_Item], chinese: bool) -> tuple[list[Submission], list[Refused]]:
    items = _by_student(_unwrapped(items))
    if len(items) > MAX_SUBMISSIONS:
        raise _too_many()
    bots, refused, count = [], [], _ByteCount()
    for name, item in sorted(_by_unique_name(items).items()):
        try:
            bots.append(Submission(name, _read(item, count)))
        except ProjectError as error:
            refused.append(Refused(name, error.chinese if chinese else error.english))
        except OSError as error:
            refused.append(Refused(name, ("无法读取：" if chinese else "It can't be read: ") + str(error.strerror)))
    return bots, refused


def _by_unique_name(items: list[_Item]) -> dict[str, _Item]:
    """Name each for a report. Controls are spelled out, and a name that is taken gets a number after it."""
    named: dict[str, _Item] = {}
    copies: Counter[str] = Counter()
    for item in items:
        name = plain = _CONTROL.sub(lambda found: ascii(found[0])[1:-1], item.name)
        while name in named:
            copies[plain] += 1
            name = f"{plain} ({copies[plain] + 1})"
        named[name] = item
    return named


def _too_many() -> ProjectError:
    gigabytes = MAX_TOTAL_BYTES // 2**30
    return ProjectError(
        f"There can be at most {MAX_SUBMISSIONS:,} submissions, with {MAX_ENTRIES:,} files and {gigabytes} GB in all.",
        f"最多只能有 {MAX_SUBMISSIONS} 份提交，总共不超过 {MAX_ENTRIES} 个文件和 {gigabytes} GB。",
    )


def _read(item: _Item, count: _ByteCount) -> Project:
    if not _may_be_bot(item):
        known = ", ".join(extensions[0] for extensions in SOURCE_EXTENSIONS.values())
        raise ProjectError(
            f"This is not a bot. A bot is a source file ({known}), a folder or a .zip.",
            f"这不是 Bot。Bot 应是源文件（{known}）、文件夹或 .zip 压缩包。",
        )
    members = list(item.members())
    if item.children is None:
        path = f"bot{PurePosixPath(item.name).suffix}"
        return read_members((each._replace(path=path) for each in members), count.add)
    zips = [each for each in members if is_zip(each.path) and not _is_ignored(each.path)]
    # A zip may be handed in with a report beside it.
    has_source = any(language_of(each.path) and not _is_ignored(each.path) for each in members)
    return read_members(zips if len(zips) == 1 and not has_source else members, count.add)


def _is_ignored(path: str) -> bool:
    return any(map(is_left_out, path.split("/")))


def _may_be_bot(item: _Item) -> bool:
    return item.children is not None or is_zip(item.name) or language_of(item.name) is not None


def _unwrapped(items: list[_Item]) -> list[_Item]:
    """Return the submissions, from inside the folder or zip that holds them all if there is one."""
    for _ in range(_MAX_WRAPPERS):
        items = [each for each in items if not is_skipped(each.name)]
        candidates = list(filter(_may_be_bot, items))
        if len(candidates) != 1:
            break
        try:
            inside = _inside(candidates[0])
            if not any(map(_may_be_bot, inside)) or _is_one_bot(inside):
                break
        except (ProjectError, OSError):
            break  # Reading it as a bot gives the reason.
        items = inside + [each for each in items if not _may_be_bot(each)]
    return items


def is_skipped(name: str) -> bool:
    """Return whether a file or folder is nobody's submission. A compiled program is one, so that it is listed."""
    hidden = is_left_out(name) and not name.lower().endswith((".exe", ".class", ".pyc"))
    return hidden or bool(_NOT_HANDED_IN.fullmatch(name))


def _inside(item: _Item) -> list[_Item]:
    if item.children is not None:
        return item.children()
    member = next(iter(item.members()))
    if is_zip(item.name) and not member.is_link and member.size <= MAX_ARCHIVE_BYTES:
        return _in_zip(io.BytesIO(member.read()))
    return []


def _is_one_bot(items: list[_Item]) -> bool:
    """Return whether these are one bot's files: one source file, or an entry point and no folder that has one."""
    candidates = list(filter(_may_be_bot, items))
    if len(candidates) == 1 and language_of(candidates[0].name):
        return True
    deeper = (each for item in items if item.children is not None for each in item.children())
    return any(is_entry_name(item.name) for item in items) and not any(is_entry_name(each.name) for each in deeper)


def _by_student(items: list[_Item]) -> list[_Item]:
    """Put together the files of a student who handed in several through Canvas or Moodle."""
    students: defaultdict[str, list[tuple[str, _Item]]] = defaultdict(list)
    others, count = [], _ByteCount()
    for item in items:
        if item.children is None and (found := _MOODLE.fullmatch(item.name)):
            students[found["student"]].append((found["file"], item))
        elif item.children is None and (found := _CANVAS.fullmatch(item.name)):
            students[found["student"]].append((_CANVAS_REPEAT.sub("", found["file"]), item))
        else:
            others.append(item)
    for student, files in students.items():
        together = _Item(student, partial(_renamed, files), list)
        # Names such as cs_101_2030001_ann.py only look like those of Canvas.
        others += [together] if len(files) > 1 and _is_readable(together, count) else [item for _, item in files]
    return others


def _is_readable(item: _Item, count: _ByteCount) -> bool:
    try:
        _read(item, count)
    except (ProjectError, OSError):
        return False
    return True


def _renamed(files: list[tuple[str, _Item]]) -> Iterator[Member]:
    return (member._replace(path=name) for name, item in files for member in item.members())


def _on_disk(folder: Path) -> list[_Item]:
    items = []
    for path in sorted(folder.iterdir()):
        name = unicodedata.normalize("NFC", os.fsencode(path.name).decode(errors="backslashreplace"))
        if path.is_dir():
            items.append(_Item(name, partial(folder_members, path), partial(_on_disk, path)))
        else:
            items.append(_Item(name, partial(_file_on_disk, name, path)))
    return items


def _file_on_disk(name: str, path: Path) -> list[Member]:
    return [Member(name, path.stat().st_size, not path.is_file(), path.read_bytes)]


def _in_zip(file: IO[bytes]) -> list[_Item]:
    members = archive_members(file, MAX_ENTRIES, _too_many)
    return _listed([each._replace(path=each.path.replace("\\", "/")) for each in members])


def _listed(members: list[Member]) -> list[_Item]:
    by_name: defaultdict[str, list[Member]] = defaultdict(list)
    for member in members:
        name, _, rest = re.sub(r"^(\.?/)+", "", member.path).partition("/")
        if name:
            by_name[unicodedata.normalize("NFC", name[:_LONGEST_NAME])].append(member._replace(path=rest))
    return [
        _Item(name, inside.copy, partial(_listed, inside) if any(each.path for each in inside) else None)
        for name, inside in by_name.items()
    ]
