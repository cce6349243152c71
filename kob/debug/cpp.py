"""Runs a C++ bot under gdb."""

from kob.debug.session import Session, find_debugger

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
    scratch, program = session.scratch, session.scratch / "program"
    debugger = []
    if session.debugger == "terminal":
        gdb = find_debugger("gdb", _INSTALL_BY_MANAGER, "get it from https://www.sourceware.org/gdb/")
        (script := scratch / "start.gdb").write_text(_SCRIPT.format(earlier_moves=session.replayer.earlier_moves))
        debugger = [gdb, "-q", "-x", str(script), "--args"]
    sources = [*scratch.glob("*.cpp"), *session.sources.others]
    # The kit's entry.cpp includes "bot.cpp", whatever the author's file is called.
    (renamed := scratch / "include" / "bot.cpp").parent.mkdir()
    renamed.write_text(f'#include "{session.sources.entry}"\n', "utf-8")
    includes = ("-iquote", renamed.parent, "-iquote", session.folder, "-I", scratch)
    session.build(["g++", *_OPTIONS, *includes, *sources, "-o", program])
    session.run([*debugger, program])
