"""What lies in an author's folder but is no part of the bot: hidden files, caches, environments and build output."""

from collections import defaultdict
from collections.abc import Collection, Iterable

from botproject.errors import ProjectError
from botproject.layout import check_entry_count

_NAMES = {"__macosx", "__pycache__", "node_modules", "venv", "thumbs.db", "desktop.ini", "a.out", "icon\r"}
_ENDINGS = (".pyc", ".class", ".o", ".obj", ".gch", ".exe", ".pdb", ".ilk", ".dsym", ".egg-info", ".iml", "~")
_EXECUTABLES = {"bot", "main"}
_TOOL_FOLDER_MARKS = {"pyvenv.cfg", "conda-meta", "CMakeCache.txt", "CACHEDIR.TAG"}
# An author may keep data in a folder of such a name, so it is output only beside the file of the tool that makes it.
_OUTPUT_FOLDERS = {
    "target": ("pom.xml",),
    "build": ("build.gradle", "build.gradle.kts"),
    "out": (".iml",),
    "x64": (".vcxproj", ".sln"),
    "Debug": (".vcxproj", ".sln"),
    "Release": (".vcxproj", ".sln"),
}


def is_left_out(name: str) -> bool:
    """Return whether a file or folder of this name is hidden or made by a tool, and so no part of a bot."""
    name = name.lower()
    return name in _NAMES or name.endswith(_ENDINGS) or (name.startswith(".") and name not in (".", ".."))


def is_executable(name: str, beside: Collection[str]) -> bool:
    """Return whether a file is what a C++ compiler made of the entry point beside it."""
    return name in _EXECUTABLES and f"{name}.cpp" in beside


def is_tool_folder(name: str, inside: Collection[str], beside: Collection[str]) -> bool:
    """Return whether a folder is an environment or build output, from the names inside and beside it."""
    if any(mark in inside for mark in _TOOL_FOLDER_MARKS):
        return True
    return name in _OUTPUT_FOLDERS and any(other.endswith(_OUTPUT_FOLDERS[name]) for other in beside)


def kept_paths(paths: Iterable[str]) -> set[str]:
    """Return those paths of files that are part of the bot."""
    by_folder: defaultdict[str, set[str]] = defaultdict(set)
    files = set(paths)
    for path in files:
        while path:
            path, _, name = path.rpartition("/")
            if name in by_folder[path]:
                break
            by_folder[path].add(name)
        check_entry_count(len(by_folder))
    kept, folders = set(), [""]
    while folders:
        folder = folders.pop()
        beside = by_folder[folder]
        for name in filter(lambda name: name and not is_left_out(name), beside):
            path = f"{folder}/{name}" if folder else name
            if path in files and not is_executable(name, beside):
                kept.add(path)
            if path in by_folder and not is_tool_folder(name, by_folder[path], beside):
                folders.append(path)
    return kept


def check_kept(path: str) -> None:
    """Refuse a path that reading the bot's folder would leave out, since a pull and a push would then lose the file."""
    if name := next(filter(is_left_out, path.split("/")), None):
        raise ProjectError(
            f"{name!r} is the name of a hidden file or of a tool's output, which a bot does not keep. Rename it.",
            f"{name!r} 是隐藏文件或工具生成文件的名字，Bot 不会保存这类文件，请重命名。",
        )
