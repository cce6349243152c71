"""The runner's temporary folder: kits, builds, and copies of toolchains that bots could not reach."""

import fnmatch
import importlib.util
import marshal
import os
import re
import shutil
import stat
import tempfile
from collections.abc import Iterable, Mapping
from contextlib import ExitStack
from pathlib import Path

from botrunner.sandbox.command import INPUT_FILE, Command
from servicekit.temporary_folder import TemporaryFolder

FOLDER_PREFIX = "kob-botrunner-"
_NOBODY = 65534
_PYC_STAMP_BYTES = 12


class Workspace:
    """A locked temporary folder, removed on close or else by the next runner."""

    def __init__(self, hidden: Path | None, confined: bool = True) -> None:
        self.confined = confined
        self.bot_user = _NOBODY if confined and os.geteuid() == 0 else None
        """The user and group that bots run as, if not ours."""
        parent = Path(tempfile.gettempdir()).resolve()
        if not self.reachable(parent):
            parent = Path("/tmp")
        self._folder = TemporaryFolder(FOLDER_PREFIX, parent)
        self.path = self._folder.path
        self.path.chmod(0o711 if self.bot_user else 0o700)
        self.hidden = hidden.resolve() if hidden else None
        self.hidden_folders = (self.path, self.hidden) if self.hidden else (self.path,)
        """Folders that no bot may list or read, whatever tree they lie in."""
        self._hidden_names = set(map(str, self.hidden_folders))

    def __getstate__(self) -> dict[str, object]:
        """Pickle without the lock: another process may use the folder, but only we close it."""
        return {name: value for name, value in vars(self).items() if name != "_folder"}

    def close(self) -> None:
        self._folder.close()

    def reachable(self, path: Path) -> bool:
        """Return whether the bots' user can get to the path, which it can't beneath root's home."""
        return self.bot_user is None or all(step.stat().st_mode & stat.S_IXOTH for step in (path, *path.parents))

    def folder(self, name: str) -> Path:
        """Make a folder that the bots' user can read, where the sandbox lets it."""
        path = Path(tempfile.mkdtemp(prefix=f"{name}-", dir=self.path))
        path.chmod(0o755)
        return path

    def bot_folder(self, until_ended: ExitStack, names: Iterable[str]) -> Path:
        """Make a folder of empty files that the bots' user can write."""
        folder = self.folder("bot")
        until_ended.callback(shutil.rmtree, folder, ignore_errors=True)
        for name in names:
            (folder / name).touch(0o600)
            if self.bot_user:
                os.chown(folder / name, self.bot_user, self.bot_user)
        return folder

    def working_folder(self, until_ended: ExitStack, command: Command) -> Path:
        """Make one process's own folder: the input file, and links to the files of its project."""
        folder = self.bot_folder(until_ended, (INPUT_FILE,))
        (folder / INPUT_FILE).write_bytes(command.input_text)
        if command.project:
            files = {file.relative_to(command.project): file for file in command.project.rglob("*") if file.is_file()}
            link_files(folder, {str(path): file for path, file in files.items() if path.parts[0] != INPUT_FILE})
        return folder

    def publish(self, file: Path, folder: Path | None = None) -> Path:
        """Copy a file to where the bots' user can read it, wherever we are installed."""
        copy = shutil.copyfile(file, (folder or self.folder(file.stem)) / file.name)
        copy.chmod(0o644)
        return copy

    def publish_compiled(self, script: Path) -> Path:
        """Like `publish`, but as bytecode, so that the script is not compiled at each start."""
        code = compile(script.read_bytes(), script.name, "exec", dont_inherit=True)
        copy = self.folder(script.stem) / f"{script.stem}.pyc"
        copy.write_bytes(importlib.util.MAGIC_NUMBER + bytes(_PYC_STAMP_BYTES) + marshal.dumps(code))
        copy.chmod(0o644)
        return copy

    def mirror(self, home: Path, parts: Iterable[Path], skip: tuple[str, ...] = ()) -> Path:
        """Return a copy of `home` that holds `parts` of it, less the names that match a pattern in `skip`."""
        copy = self.folder(home.name)
        skipped = re.compile("|".join(["(?!)", *map(fnmatch.translate, skip)]))
        for part in parts:
            target = copy / part.relative_to(home)
            target.parent.mkdir(parents=True, exist_ok=True)
            for folder in target.relative_to(copy).parents:
                (copy / folder).chmod(0o755)  # Whatever the umask.
            self._mirror(str(part), str(target), skipped)
        return copy

    def _mirror(self, source: str, target: str, skipped: re.Pattern[str]) -> None:
        """Copy or link one tree. It has thousands of files, for which pathlib would cost more than the links do."""
        if source in self._hidden_names or skipped.match(source.rpartition("/")[2]):
            return
        mode = os.lstat(source).st_mode
        if stat.S_ISLNK(mode):
            Path(target).symlink_to(Path(source).readlink())
        elif stat.S_ISDIR(mode):
            Path(target).mkdir()
            Path(target).chmod(0o755)
            for name in os.listdir(source):  # noqa: PTH208
                self._mirror(f"{source}/{name}", f"{target}/{name}", skipped)
        elif not (mode & stat.S_IROTH and _hard_link(source, target)):
            shutil.copy2(source, target)
            Path(target).chmod(0o755)


def link_files(folder: Path, files: Mapping[str, Path]) -> None:
    """Make a hard link to each file, at its path within the folder."""
    for path, file in files.items():
        for parent in Path(path).parents[-2::-1]:
            (folder / parent).mkdir(exist_ok=True)
            (folder / parent).chmod(0o755)  # Whatever the umask.
        if not _hard_link(str(file), str(folder / path)):  # A file can have only so many links.
            shutil.copy(file, folder / path)


def _hard_link(source: str, target: str) -> bool:
    try:
        os.link(source, target)
    except OSError:
        return False
    return True
