"""Runs a Java bot under jdb."""

import os
import re
import subprocess
import threading
import time
from pathlib import Path

import typer

from botrunner.languages.java import find_jdk
from kob.debug.session import LOOPBACK, Session, find_debugger
from kob.debug.sources import CLASSIC_ADVICE, NEEDS_MOVE
from kob.failure import fail

_MAIN = "kob.kit.Main"
_COMMENT_OR_TEXT = re.compile(r"""//[^\n]*|/\*.*?\*/|\"{3}.*?\"{3}|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'""", re.S)
_PUBLIC_TYPE = re.compile(r"\bpublic\s+(?:[\w-]+\s+)*?@?(?:class|interface|enum|record)\s+([\w$]+)")
_PACKAGE = re.compile(r"\bpackage\s+([\w$.]+)")
_USES_KIT = re.compile(r"\bkob\s*\.\s*(?:State\b|\*)")
_TIME_TO_STOP = 0.5


def debug(session: Session) -> None:
    home = find_jdk()
    assert home is not None
    tools, classes, copies = home / "bin", session.scratch / "classes", session.scratch / "sources"
    kit = list((session.scratch / "kob").rglob("*.java"))
    own = _copy_sources(session, copies)
    session.build([tools / "javac", "-g", "-proc:none", "-encoding", "UTF-8", "-d", classes, *own, *kit])
    java = [str(tools / "java"), f"-Xss{session.stack_bytes}", "-cp", f"{classes}{os.pathsep}."]
    if session.debugger == "none":
        session.run([*java, _MAIN])
        return
    found = subprocess.run([*java, _MAIN, "--where"], cwd=session.folder, stdout=subprocess.PIPE, text=True)
    if found.returncode:
        raise typer.Exit(1)
    bot_class, address = found.stdout.strip(), f"{LOOPBACK}:{session.debug_port()}"
    agent = f"-agentlib:jdwp=transport=dt_socket,server=y,suspend=n,quiet=y,address={address}"
    with session.started([*java, agent, _MAIN]) as bot:
        if session.debugger == "editor":
            message = f"Attach your editor to {address}, set a breakpoint in {bot_class}.move, and press Enter here"
            typer.prompt(message, default="", show_default=False, err=True)
            session.replayer.may_go_on.set()
            session.finish(bot)
        else:
            jdb = find_debugger("jdb", {}, "unpack a full JDK from https://adoptium.net, and set JAVA_HOME", tools)
            _write_jdb_start(session, bot_class)
            session.run_debugger([jdb, f"-J-Duser.home={session.scratch}", "-sourcepath", copies, "-attach", address])


def _copy_sources(session: Session, folder: Path) -> list[Path]:
    """Copy each source to the path of its package and public class. The site takes any name; javac and jdb do not."""
    copies, uses_kit = [], False
    for source in (session.sources.entry, *session.sources.others):
        text = source.read_text("utf-8-sig", "replace")
        code = _COMMENT_OR_TEXT.sub(" ", text)
        uses_kit |= bool(_USES_KIT.search(code))
        before = ((found[1], code[: found.start()]) for found in _PUBLIC_TYPE.finditer(code))
        name = next((name for name, start in before if start.count("{") == start.count("}")), source.stem)
        package = found[1].split(".") if (found := _PACKAGE.search(code)) else []
        copy = folder.joinpath(*package, f"{name}.java")
        if copy in copies:
            fail(f"{source} declares {name}, and so does another file.")
        copy.parent.mkdir(parents=True, exist_ok=True)
        copy.write_text(text, "utf-8")
        copies.append(copy)
    if not uses_kit:
        fail(
            f"{session.sources.entry.name} is a classic bot, with no move(kob.State), and {NEEDS_MOVE} {CLASSIC_ADVICE}"
        )
    return copies


def _write_jdb_start(session: Session, bot_class: str) -> None:
    """Write the commands that jdb starts with. The last reads a pipe, which tells us that the breakpoint is set."""
    os.mkfifo(pipe := session.scratch / "breakpoint-set")
    (session.scratch / "jdb.ini").write_text(f"stop in {bot_class}.move(kob.State)\nmonitor list\nread {pipe}\n")

    def release() -> None:
        with pipe.open("wb"):
            session.replayer.may_go_on.set()
            time.sleep(_TIME_TO_STOP)  # Commands that were typed ahead then find the bot stopped.

    threading.Thread(target=release, daemon=True).start()
