"""Runs a C++ bot under gdb."""

from pathlib import Path

from botrunner.files import ProjectFolder
from botrunner.languages.cpp_sources import find_sources
from kob.debug.session import Argv, Session, find_debugger

_INSTALL_BY_MANAGER = {
    "apt-get": "sudo apt-get install gdb",
    "dnf": "sudo dnf install gdb",
    "pacman": "sudo pacman -S gdb",
    "zypper": "sudo zypper install gdb",
    "apk": "sudo apk add gdb",
}
_OPTIONS = ("-std=gnu++20", "-g", "-O0", "-pthread", "-Werror=return-type", "-Dmain=botMain")
# The first breakpoint sets the second, so that a new `run` stops in the same place.
_SCRIPT = """\
break kobAnswer if kobMovesMade == {earlier_moves}
commands
silent
tbreak -qualified move
continue
end
run
"""


def debug(session: Session) -> None:
    debugger = []
    if session.debugger == "terminal":
        gdb = find_debugger("gdb", _INSTALL_BY_MANAGER, "get it from https://www.sourceware.org/gdb/")
        script = session.scratch / "start.gdb"
        script.write_text(_SCRIPT.format(earlier_moves=session.replayer.earlier_moves))
        debugger = [gdb, "-q", "-x", str(script), "--args"]
    session.run([*debugger, _build(session)])


def _build(session: Session) -> Path:
    """Build the sources that the site would, and return the program."""
    scratch, folder, entry = session.scratch, session.folder, session.sources.entry
    sources = find_sources(ProjectFolder(folder, (entry.name, *session.sources.files)))
    # The kit's entry.cpp includes "bot.cpp", whatever the author's file is called.
    (scratch / "bot.cpp").write_text(f'#include "{entry}"\n', "utf-8")
    compiler: Argv = ("g++", *_OPTIONS, "-iquote", folder, "-I", scratch, "-include", "kob.h", *sources.options)
    inputs = [
        *(scratch / name for name in ("entry.cpp", "state.cpp", "main.cpp")),
        *(folder / name for name in sources.linked),
    ]
    for number, name in enumerate(sources.doubtful):  # From an archive, the linker takes only what is lacking.
        unit, archive = scratch / f"{number}.o", scratch / "doubtful.a"
        if session.builds_quietly([*compiler, "-c", folder / name, "-o", unit]):
            session.build(["ar", "rcs", archive, unit])
    session.build([*compiler, *inputs, *scratch.glob("*.a"), "-o", scratch / "program"])
    return scratch / "program"
