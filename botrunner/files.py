"""The files of bots that have several: a cache of contents, and the folders that are laid out from it."""

import os
import shutil
import tempfile
import threading
import weakref
from collections import OrderedDict
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from botproject.layout import ENTRY_POINTS
from botproject.project import content_hash
from botrunner import limits
from botrunner.errors import MissingFilesError
from botrunner.models import Program
from botrunner.sandbox.workspace import Workspace, link_files


@dataclass(frozen=True)
class ProjectFolder:
    """A bot's files on disk. They are removed with this object; a pickled copy does not keep them."""

    path: Path
    names: tuple[str, ...]
    """The paths within it, with the entry point first."""


class FileCache:
    """A least-recently-used cache of file contents, by hash. Folders hold hard links, so they outlast an eviction."""

    def __init__(self, workspace: Workspace, capacity: int = limits.FILE_CACHE_BYTES) -> None:
        self._workspace = workspace
        self._folder = workspace.path / "files"
        self._folder.mkdir(0o700)
        self._room = capacity
        self._sizes: OrderedDict[str, int] = OrderedDict()
        self._laid_out: weakref.WeakValueDictionary[str, ProjectFolder] = weakref.WeakValueDictionary()
        self._lock = threading.Lock()

    def put(self, content: bytes) -> str:
        """Keep a file's content, and return its hash."""
        name, size = content_hash(content), len(content) + 4096  # A small file still takes a block.
        with tempfile.NamedTemporaryFile(dir=self._folder) as file:
            file.write(content)
            file.flush()
            os.fchmod(file.fileno(), 0o444)
            with self._lock:
                (self._folder / name).unlink(missing_ok=True)
                os.link(file.name, self._folder / name)
                self._room += self._sizes.pop(name, 0) - size
                self._sizes[name] = size
                while self._room < 0:
                    oldest, freed = self._sizes.popitem(last=False)
                    (self._folder / oldest).unlink(missing_ok=True)
                    self._room += freed
        return name

    def lay_out(self, program: Program) -> ProjectFolder | None:
        """Return the program's folder, or None if it is a single file. Raises MissingFilesError."""
        if not program.files:
            return None
        key = program.fingerprint()
        with self._lock:
            if folder := self._laid_out.get(key):
                return folder
            self._require(program.files.values())
            entry = ENTRY_POINTS[program.language]
            folder = ProjectFolder(self._workspace.folder("project"), (entry, *sorted(program.files)))
            weakref.finalize(folder, _remove, folder.path, os.getpid())
            link_files(folder.path, {path: self._folder / name for path, name in program.files.items()})
            (folder.path / entry).write_bytes(program.source.encode())
            (folder.path / entry).chmod(0o444)
            self._laid_out[key] = folder
            return folder

    def _require(self, names: Iterable[str]) -> None:
        missing = set()
        for name in names:
            if name in self._sizes and (self._folder / name).exists():
                self._sizes.move_to_end(name)
            else:
                missing.add(name)
        if missing:
            raise MissingFilesError(sorted(missing))


def _remove(folder: Path, owner: int) -> None:
    if os.getpid() == owner:  # A forked worker has a copy of the finalizer.
        shutil.rmtree(folder, ignore_errors=True)
