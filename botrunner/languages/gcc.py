"""What is particular to g++: the programs behind it, and the form of their errors."""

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
_NO_MAIN = "There is no function called main, which a Gomocup engine needs."
_PLACED = re.compile(r"(?:In file included from | +from )?([^\s:][^:]*):(\d+)(?::(\d+))?[:,] *(.*)")
_ERROR = re.compile(r"(?:fatal )?error: (.*)", re.I)
_UNDEFINED = re.compile(r"undefined reference to .*")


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


def read_errors(printed: str, last_line: int, engine: bool) -> list[Diagnostic]:
    """Return the errors in the compiler's output, which may be none."""
    no_entry = _NO_MAIN if engine else _NO_MOVE
    found = list(_errors(printed, last_line, no_entry))
    # An error in the entry is most often just the echo of an earlier one.
    distinct = {(error.line, error.message): error for error in found if error.message != no_entry}
    return list(distinct.values()) or found[:1]


def _errors(printed: str, last_line: int, no_entry: str) -> Iterator[Diagnostic]:
    line = column = None  # The source's last named place, to which an error within a header belongs.
    for text in printed.splitlines():
        if undefined := _UNDEFINED.search(text):
            yield Diagnostic(line=None, column=None, message=undefined[0])
        elif placed := _PLACED.fullmatch(text):
            file = Path(placed[1]).name
            if file == SOURCE:
                line, column = int(placed[2]) or None, int(placed[3] or 0) or None
            if not (error := _ERROR.match(placed[4])):
                continue
            if file != ENTRY:
                yield Diagnostic(line=line, column=column, message=error[1])
            elif "at end of input" in error[1]:
                yield Diagnostic(line=last_line, column=None, message=error[1])
            else:
                yield Diagnostic(line=None, column=None, message=no_entry)
