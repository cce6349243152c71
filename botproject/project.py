"""A bot's files in memory, and finding its entry point among them."""

import hashlib
from collections.abc import Mapping
from dataclasses import dataclass, field

from botproject.errors import ProjectError
from botproject.layout import ENTRY_POINTS, check_paths, check_size, language_of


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


def project_of(files: Mapping[str, bytes]) -> Project:
    """Return the bot that these files make up. Raises ProjectError."""
    check_paths(files)
    check_size(len(files), sum(map(len, files.values())))
    entry = _entry_point(files)
    try:
        source = files[entry].decode("utf-8-sig")
    except UnicodeDecodeError:
        raise ProjectError(
            f"{entry} is not UTF-8 text; save it as UTF-8.", f"{entry} 不是 UTF-8 文本，请另存为 UTF-8。"
        ) from None
    language = language_of(entry)
    assert language is not None
    return Project(language, source, {path: files[path] for path in sorted(files) if path != entry})


def _entry_point(files: Mapping[str, bytes]) -> str:
    """Return the file that has an entry point's name, in any letter case, or else the only source file."""
    sources = [path for path in files if "/" not in path and language_of(path)]
    named = [path for path in sources if path.lower() in map(str.lower, ENTRY_POINTS.values())]
    if len(named) > 1:
        names = ", ".join(sorted(named))
        raise ProjectError(
            f"There are several entry points: {names}. Keep one.", f"入口文件不止一个：{names}。请只保留一个。"
        )
    if len(found := named or sources) != 1:
        names = ", ".join(ENTRY_POINTS.values())
        raise ProjectError(
            f"There is no entry point. Name the main file one of {names}, at the top of the folder.",
            f"找不到入口文件。请把主文件放在文件夹的最外层，并命名为以下之一：{names}。",
        )
    return found[0]
