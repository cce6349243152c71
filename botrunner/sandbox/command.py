"""The description of a program to run in the sandbox."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from botrunner import limits

_LIBRARIES = ("/lib", "/lib64", "/usr/lib", "/usr/lib64", "/usr/local/lib", "/etc/ld.so.cache")
SYSTEM_TREES = tuple(path for path in map(Path, _LIBRARIES) if path.exists())
DEVICES = (Path("/dev/null"), Path("/dev/random"), Path("/dev/urandom"))
INPUT_FILE = "input.txt"


@dataclass(frozen=True)
class Command:
    """A program to run in the sandbox, and what it needs beyond the system's libraries."""

    argv: tuple[str, ...]
    environment: Mapping[str, str]
    memory_mb: int
    """The limit on address space."""
    trees: tuple[Path, ...]
    """Files and folders that it may read."""
    without: tuple[Path, ...] = ()
    """Folders within those whose files it may not read."""
    folder: Path | None = None
    """Where it works, if not in a new folder with only the input file. It can write these files, and make no other."""
    project: Path | None = None
    """A folder whose files it finds, read-only, beside the input file. It has no effect together with `folder`."""
    input_text: bytes = b""
    """What the input file holds at first: at most 4 KB, which any pipe takes."""
    stack_bytes: int = limits.STACK_BYTES
    """The limit on the main thread's stack, which is also what each further thread reserves by default."""
    file_bytes: int = limits.FILE_BYTES
    niceness: int = 0
    stdout_replies: bool = False
    """Whether its standard output goes to the channel rather than the log."""
