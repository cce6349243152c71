"""Runs a Java bot under jdb."""

import os
import subprocess
import threading

import typer

from botrunner.languages.java import find_jdk
from kob.debug.java_source import JavaSource, read_java_source
from kob.debug.session import LOOPBACK, Argv, Session, find_debugger
from kob.debug.sources import CLASSIC_ADVICE, NEEDS_MOVE
from kob.failure import fail
from kob.starter.project import write_files

_MAIN = "kob.kit.Main"


def debug(session: Session) -> None:
    home = find_jdk()
    assert home is not None
    tools, classes, copies = home / "bin", session.scratch / "classes", session.scratch / "sources"
    kit = list((session.scratch / "kob").rglob("*.java"))
    entry, *others = sources = _read_sources(session)
    if not any(source.uses_kit for source in sources):
        fail(
            f"{session.sources.entry.name} is a classic bot, with no move(kob.State), and {NEEDS_MOVE} {CLASSIC_ADVICE}"
        )
    write_files(copies, {source.path: source.text.encode() for source in sources})
    javac: Argv = [tools / "javac", "-g", "-proc:none", "-encoding", "UTF-8", "-d", classes, *kit, copies / entry.path]
    # As on the site, a source that the bot does not use need not compile.
    if not (others and session.builds_quietly([*javac, *(copies / source.path for source in others)])):
        session.build([*javac, "-sourcepath", copies])
    java = [str(tools / "java"), f"-Xss{session.stack_bytes}", "-cp", f"{classes}{os.pathsep}."]
    java.append(f"-Dkob.classes={','.join(entry.classes)}")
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
            options = f"-J-Duser.home={session.scratch}", "-J-Duser.language=en", "-sourcepath", copies
            session.attach_debugger([jdb, *options, "-attach", address], b"Breakpoint hit")


def _read_sources(session: Session) -> list[JavaSource]:
    """Return the entry point and then the other sources, but for copies of a class or of the kit."""
    names = sorted((name for name in session.sources.files if name.endswith(".java")), key=lambda name: name.count("/"))
    by_path: dict[str, JavaSource] = {}
    for source in map(read_java_source, (session.sources.entry, *(session.folder / name for name in names))):
        if not (session.scratch / source.path).exists():
            by_path.setdefault(source.path, source)
    return list(by_path.values())


def _write_jdb_start(session: Session, bot_class: str) -> None:
    """Write the commands that jdb starts with. The last reads a pipe, which tells us that the breakpoint is set."""
    os.mkfifo(pipe := session.scratch / "breakpoint-set")
    (session.scratch / "jdb.ini").write_text(f"stop in {bot_class}.move(kob.State)\nmonitor list\nread {pipe}\n")

    def release() -> None:
        with pipe.open("wb"):
            session.replayer.may_go_on.set()

    threading.Thread(target=release, daemon=True).start()
