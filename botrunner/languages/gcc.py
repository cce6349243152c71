"""What is particular to g++: the programs behind it, and the form of their errors."""

import posixpath
import re
import shlex
import shutil
import subprocess
from collections.abc import Iterator, Sequence
from pathlib import Path

from botrunner.errors import RunnerError
from botrunner.models import Diagnostic

SOURCE, ENTRY = "bot.cpp", "entry.cpp"
_NO_MOVE = (
    "There is no fitting function called move. Define one at the top level, "
    "returning a string, an int or a point: std::string move(const kob::State& state)"
)
_NO_MAIN = "There is no function called main, which a whole program needs."
_PLACED = re.compile(r"(?:In file included from | +from )?([^\s:][^:]*):(\d+)(?::(\d+))?[:,] *(.*)")
_ERROR = re.compile(r"(?:fatal )?error: (.*)", re.I)
_LINK_ERROR = re.compile(
    r"(?:(?:^|: )([^:]+):(\d+):[^`]*?)?((?:undefined reference to|multiple definition of) `(.*?)')"
)
_FIRST_DEFINED = re.compile(r"\.o:([^:]+):(\d+): first defined here")
_KIT_ENTRY = f"<kit>/{ENTRY}"


def run_driver(driver: str, *arguments: str | Path, folder: Path | None = None) -> str:
    """Run g++ itself and return what it printed. It is outside the sandbox, so give it only our own files."""
    ran = subprocess.run(
        [driver, *arguments],
        cwd=folder,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        errors="replace",
        umask=0o022,
    )
    if ran.returncode:
        raise RunnerError(f"g++ failed on the C++ kit: {ran.stdout[-1000:]}")
    return ran.stdout


def subprogram_command(driver: str, arguments: Sequence[str], folder: Path) -> tuple[str, ...]:
    """Return the one command that g++ would run for these arguments. In the sandbox it could start none."""
    planned = run_driver(driver, "-###", "-fno-use-linker-plugin", *arguments, folder=folder)
    program, *options = next(shlex.split(line) for line in planned.splitlines() if line.startswith(" "))
    if Path(program).name == "collect2":  # It only starts the linker.
        program = run_driver(driver, "-print-prog-name=ld").strip()
    if (found := shutil.which(program)) is None:
        raise RunnerError(f"g++ needs {program}, which is not installed.")
    return str(Path(found).resolve()), *options


def lacks_definitions(printed: str, symbol: str | None = None) -> bool:
    """Return whether the linker missed the definition of this symbol, or of any."""
    return "undefined reference to `" + (f"{symbol}'" if symbol else "") in printed


def read_errors(printed: str, names: Sequence[str], compiled: str, last_line: int, engine: bool) -> list[Diagnostic]:
    """Return the errors in a tool's output, which may be none.

    The output gives the bot's files, `names`, by their paths in its folder, and the kit's as beneath `<kit>`.
    """
    no_entry = _NO_MAIN if engine else _NO_MOVE
    found = list(_errors(printed, names, compiled, last_line, no_entry))
    # An error in the entry is most often just the echo of an earlier one.
    distinct = {(error.file, error.line, error.message): error for error in found if error.message != no_entry}
    return list(distinct.values()) or found[:1]


def _errors(printed: str, names: Sequence[str], compiled: str, last_line: int, no_entry: str) -> Iterator[Diagnostic]:
    # The bot's last named place, to which an error within a system header belongs.
    file, line, column = compiled, None, None
    for text in printed.splitlines():
        if linking := _LINK_ERROR.search(text):
            yield _link_error(linking, names, no_entry)
        elif placed := _PLACED.fullmatch(text):
            if (path := posixpath.normpath(placed[1])) in names:
                file, line, column = path, int(placed[2]) or None, int(placed[3] or 0) or None
            if not (error := _ERROR.match(placed[4])):
                continue
            if path != _KIT_ENTRY:
                yield _diagnostic(file, line, column, error[1])
            elif "at end of input" in error[1]:
                yield _diagnostic(SOURCE, last_line, None, error[1])
            else:
                yield _diagnostic(SOURCE, None, None, no_entry)


def _link_error(found: re.Match[str], names: Sequence[str], no_entry: str) -> Diagnostic:
    file, message = posixpath.normpath(found[1] or "."), found[3]
    if lacks_definitions(message, "main"):
        message = no_entry
    elif first := _FIRST_DEFINED.search(found.string):
        message += f", which is also defined at {posixpath.normpath(first[1])}:{first[2]}"
    return (
        _diagnostic(file, int(found[2]), None, message) if file in names else _diagnostic(SOURCE, None, None, message)
    )


def _diagnostic(file: str, line: int | None, column: int | None, message: str) -> Diagnostic:
    return Diagnostic(file=None if file == SOURCE else file, line=line, column=column, message=message)
