"""A bot's files in memory, and finding its entry point among them."""

import hashlib
from collections.abc import Collection, Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import PurePosixPath

from botproject.errors import ProjectError
from botproject.layout import ENTRY_POINTS, check_paths, check_size, language_of

_ENTRY_STEMS = ("bot", "main")


def content_hash(content: bytes) -> str:
    """Return the name under which a file's content is stored."""
    return hashlib.sha256(content).hexdigest()


@dataclass(frozen=True)
class Project:
    """A bot's code and data."""

    language: str
    source: str
    """The text of the entry point."""
    files: Mapping[str, bytes] = field(default_factory=dict)
    """The other files, by path."""

    def all_files(self) -> dict[str, bytes]:
        return {ENTRY_POINTS[self.language]: self.source.encode(), **self.files}


def check_other_paths(language: str, paths: Iterable[str]) -> None:
    """Check the paths of the files beside the entry point."""
    entry = ENTRY_POINTS[language]
    if entry in (others := list(paths)):
        raise ProjectError(
            f"{entry} is the entry point, so no other file can have that name.",
            f"{entry} 是入口文件，其他文件不能使用这个名字。",
        )
    check_paths([entry, *others])


def project_of(files: Mapping[str, bytes]) -> Project:
    """Return the bot that these files make up. Raises ProjectError."""
    check_paths(files)
    check_size(len(files), sum(map(len, files.values())))
    entry = _entry_point(files)
    language = language_of(entry)
    assert language is not None
    others = {path: files[path] for path in sorted(files) if path != entry}
    check_other_paths(language, others)
    return Project(language, _text_of(entry, files[entry]), others)


def _text_of(path: str, content: bytes) -> str:
    if b"\0" not in content:  # UTF-16 without a BOM can pass for UTF-8.
        with suppress(UnicodeDecodeError):
            return content.decode("utf-8-sig")
    raise ProjectError(f"{path} is not UTF-8 text; save it as UTF-8.", f"{path} 不是 UTF-8 文本，请另存为 UTF-8。")


def is_entry_name(name: str) -> bool:
    """Return whether a file's name marks it as an entry point."""
    return language_of(name) is not None and _stem(name) in _ENTRY_STEMS


def _entry_point(paths: Collection[str]) -> str:
    """Return the source file at the top that is called `bot`, or else `main`, or else is the only one."""
    sources = [path for path in paths if "/" not in path and language_of(path)]
    for stem in _ENTRY_STEMS:
        named = sorted(path for path in sources if _stem(path) == stem)
        if len(named) > 1:
            names = ", ".join(named)
            raise ProjectError(
                f"There are several entry points: {names}. Keep one.", f"入口文件不止一个：{names}。请只保留一个。"
            )
        if named:
            return named[0]
    # It comes before a lone source file, which is then more likely a script such as setup.py.
    if deeper := min((path for path in paths if language_of(path) and _stem(path) == "bot"), key=len, default=None):
        raise ProjectError(
            f"The entry point {deeper} is not at the top. Choose its own folder, or move it up.",
            f"入口文件 {deeper} 不在最外层。请直接选择它所在的文件夹，或把它移到最外层。",
        )
    if len(sources) != 1:
        names = ", ".join(ENTRY_POINTS.values())
        raise ProjectError(
            f"There is no entry point. Name the main file one of {names}, at the top of the folder.",
            f"找不到入口文件。请把主文件放在文件夹的最外层，并命名为以下之一：{names}。",
        )
    return sources[0]


def _stem(path: str) -> str:
    return PurePosixPath(path).stem.lower()
