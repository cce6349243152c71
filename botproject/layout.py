"""The names and sizes that a bot's files may have."""

import re
import unicodedata
from collections.abc import Iterable
from pathlib import PurePosixPath

from botproject.errors import ProjectError

MAX_FILES = 200
"""With the entry point."""
MAX_BYTES = 32 * 2**20
MAX_PATH_BYTES = 200
MAX_DEPTH = 10
MAX_ARCHIVE_BYTES, MAX_ARCHIVE_ENTRIES = 64 * 2**20, 20_000
"""For a zip or an uploaded folder, with all in it that is left out."""

ENTRY_POINTS = {"python": "bot.py", "java": "Bot.java", "javascript": "bot.js", "cpp": "bot.cpp"}
"""By language."""
SOURCE_EXTENSIONS = {
    "python": (".py",),
    "java": (".java",),
    "javascript": (".js", ".cjs", ".mjs"),
    "cpp": (".cpp", ".cc", ".cxx"),
}

# Windows has no file of such a name, so the bot could not be pulled there. Some would also reorder the text shown.
_UNUSABLE = re.compile(r'[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff\\:*?"<>|]')
_RESERVED = re.compile(r"(con|prn|aux|nul|com[1-9]|lpt[1-9])(\..*)?|.*[. ]", re.IGNORECASE)


def language_of(path: str) -> str | None:
    """Return the language of a source file, by its extension."""
    suffix = PurePosixPath(path).suffix.lower()
    return next((name for name, extensions in SOURCE_EXTENSIONS.items() if suffix in extensions), None)


def is_reserved(name: str) -> bool:
    """Return whether Windows allows no file or folder of this name."""
    return bool(_RESERVED.fullmatch(name))


def check_inside(path: str) -> None:
    if path.startswith("/") or ".." in path.split("/") or re.match("[A-Za-z]:/", path):
        shown = repr(path[:80])
        raise ProjectError(f"The path {shown} leaves the bot's folder.", f"路径 {shown} 超出了 Bot 的文件夹。")


def check_path(path: str) -> None:
    """Raise ProjectError unless this is a plain path within the bot's folder, with / between its parts."""
    check_inside(path)
    shown, parts = repr(path[:80]), path.split("/")
    if found := _UNUSABLE.search(path):
        raise ProjectError(
            f"The path {shown} holds {found[0]!r}, which a file name may not.",
            f"路径 {shown} 含有 {found[0]!r}，文件名中不能使用这个字符。",
        )
    if any(part.strip() in ("", ".") for part in parts):
        raise ProjectError(f"The path {shown} has an empty part.", f"路径 {shown} 中有一段是空的。")
    if len(path.encode()) > MAX_PATH_BYTES or len(parts) > MAX_DEPTH:
        raise ProjectError(
            f"The path {shown} is longer than {MAX_PATH_BYTES} bytes or {MAX_DEPTH} levels.",
            f"路径 {shown} 超过了 {MAX_PATH_BYTES} 字节或 {MAX_DEPTH} 层。",
        )
    if name := next(filter(is_reserved, parts), None):
        raise ProjectError(
            f"Windows allows no file or folder called {name!r}. Rename it.",
            f"Windows 不允许文件或文件夹叫 {name!r}，请重命名。",
        )


def check_paths(paths: Iterable[str]) -> None:
    """Check each path, their number, and that all can lie in one folder on any system."""
    files: dict[str, str] = {}
    folders: dict[str, str] = {}
    for path in paths:
        check_path(path)
        key = unicodedata.normalize("NFC", path).casefold()
        parents = [str(parent) for parent in PurePosixPath(key).parents]
        if other := files.get(key) or folders.get(key) or next(filter(None, map(files.get, parents)), None):
            raise ProjectError(
                f"{other!r} and {path!r} can't both be in one folder. Rename one of them.",
                f"{other!r} 和 {path!r} 不能同时放在一个文件夹中，请重命名其中一个。",
            )
        files[key] = path
        folders.update(dict.fromkeys(parents, path))
        check_size(len(files), 0)


def check_entry_count(entries: int) -> None:
    if entries > MAX_ARCHIVE_ENTRIES:
        raise too_many_entries()


def too_many_entries() -> ProjectError:
    return ProjectError(
        f"That holds too many files to look through. A bot has at most {MAX_FILES}: leave out the others.",
        f"其中的文件太多，无法逐个检查。一个 Bot 最多有 {MAX_FILES} 个文件，请去掉其余的。",
    )


def check_size(files: int, total_bytes: int) -> None:
    if files > MAX_FILES:
        raise ProjectError(f"A bot has at most {MAX_FILES} files.", f"一个 Bot 最多有 {MAX_FILES} 个文件。")
    if total_bytes > MAX_BYTES:
        megabytes = MAX_BYTES // 2**20
        raise ProjectError(
            f"A bot's files take at most {megabytes} MB together.", f"一个 Bot 的文件总共不能超过 {megabytes} MB。"
        )
