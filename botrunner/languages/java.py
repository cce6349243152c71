"""Java: a bot is compiled and loaded in memory, by the kit."""

import os
import re
import shutil
import subprocess
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from botrunner.errors import RunnerError
from botrunner.languages.definition import KITS, Definition, HostedKit
from botrunner.languages.toolchains import install_advice, on_path
from botrunner.sandbox.command import SYSTEM_TREES, Command
from botrunner.sandbox.workspace import Workspace

_MIN_VERSION = 11
_INSTALL_BY_MANAGER = {
    "apt-get": "sudo apt-get install default-jdk-headless",
    "dnf": "sudo dnf install java-latest-openjdk-devel",
    "pacman": "sudo pacman -S jdk-openjdk",
    "zypper": "sudo zypper install java-devel",
    "apk": "sudo apk add openjdk21-jdk",
    "brew": "brew install --cask temurin",
    "winget": "winget install EclipseAdoptium.Temurin.21.JDK",
}
_SYSTEM_JDKS = (Path("/usr/lib/jvm"), Path("/usr/lib64/jvm"))
_HEAP_MB = 256
_STACK_MB = 64
"""What Player.java gives the bot's thread."""
# With these the JVM fits its address space, starts quickly, and needs neither /proc nor a temporary folder.
_JVM_OPTIONS = f"""
    -XX:+UseSerialGC -XX:TieredStopAtLevel=1 -XX:ActiveProcessorCount=1 -Xms16m -Xmx{_HEAP_MB}m -Xss8m -Xrs
    -XX:CompressedClassSpaceSize=32m -XX:MaxMetaspaceSize=64m -XX:MetaspaceSize=8m -XX:ReservedCodeCacheSize=32m
    -XX:-UsePerfData -XX:-UseContainerSupport -XX:+DisableAttachMechanism -XX:+SuppressFatalErrorMessage
    -Xlog:disable -Dfile.encoding=UTF-8 -Duser.language=en -Duser.timezone=UTC -Djava.awt.headless=true
"""


class Java(Definition):
    """Java, through a JDK."""

    name = "java"
    label = "Java"
    extension = ".java"

    def missing(self) -> str | None:
        if find_jdk():
            return None
        by_hand = f"Unpack a JDK, version {_MIN_VERSION} or later, from https://adoptium.net, and set JAVA_HOME to it"
        found = max(filter(None, map(_version_of, _chosen_compilers())), default=None)
        return install_advice(_INSTALL_BY_MANAGER, by_hand, _MIN_VERSION, found)

    def prepare(self, workspace: Workspace, python: Command) -> HostedKit:
        home = find_jdk()
        if home is None:
            raise RunnerError("The JDK is gone.")
        classes = _build_kit(home, workspace)
        if not workspace.reachable(home / "bin" / "java"):
            home = workspace.mirror(home, [home / "bin", home / "conf", home / "lib"], ("src.zip",))
        java = Command(
            argv=(str(home / "bin" / "java"), *_JVM_OPTIONS.split(), "-cp", str(classes)),
            environment={
                # Without this path the launcher finds no libraries where there is no /proc, or tries to exec itself.
                "LD_LIBRARY_PATH": f"{home}/lib/server:{home}/lib",
                "LC_ALL": "C.UTF-8",  # It decides how file names are encoded.
            },
            memory_mb=768 + _STACK_MB,
            trees=(home, classes, *_linked_files(home)),
        )
        return HostedKit(
            compiler=replace(java, argv=(*java.argv, "kob.kit.Compiler")),
            player=replace(java, argv=(*java.argv, "kob.kit.Player")),
            heap_mb=_HEAP_MB,
        )


def find_jdk() -> Path | None:
    """Return the home of the first JDK that is recent enough: JAVA_HOME's, the PATH's, or one beside those."""
    compilers = _chosen_compilers()
    if compilers:  # Installing a newer JDK often leaves the old one as the default.
        compilers += [javac for folder in _SYSTEM_JDKS for javac in sorted(folder.glob("*/bin/javac"))]
    return next(
        (javac.resolve().parent.parent for javac in compilers if (_version_of(javac) or 0) >= _MIN_VERSION), None
    )


def _chosen_compilers() -> list[Path]:
    at_home = shutil.which("javac", path=Path(home, "bin")) if (home := os.environ.get("JAVA_HOME")) else None
    # On macOS, the PATH's is only a stub that calls one of these.
    on_macos = Path("/Library/Java/JavaVirtualMachines").glob("*/Contents/Home/bin/javac")
    return [*map(Path, filter(None, (at_home, *on_path("javac")))), *on_macos]


def _version_of(javac: Path) -> int | None:
    release = javac.resolve().parent.parent / "release"
    version = re.search(rb'^JAVA_VERSION="(?:1\.)?(\d+)', release.read_bytes(), re.M) if release.is_file() else None
    return int(version[1]) if version else None


def _build_kit(home: Path, workspace: Workspace) -> Path:
    classes = workspace.folder("java")
    quick = ("-J-XX:+UseSerialGC", "-J-XX:TieredStopAtLevel=1", "-J-XX:-UsePerfData")
    # Joining strings the usual way would cost every bot some 30 ms at start.
    options = ("-proc:none", "-XDstringConcat=inline", "-encoding", "UTF-8", "-cp", classes, "-d", classes)
    built = subprocess.run(
        [home / "bin" / "javac", *quick, *options, *(KITS / "java").rglob("*.java")],
        stdin=subprocess.DEVNULL,
        capture_output=True,
        text=True,
        errors="replace",
        umask=0o022,
    )
    if built.returncode:
        raise RunnerError(f"The Java kit did not compile: {built.stderr}")
    return classes


def _linked_files(home: Path) -> Iterator[Path]:
    """Yield the files outside a JDK that it links to. Distributions keep its settings in /etc."""
    for link in (home / "conf", *(home / "conf").rglob("*"), *(home / "lib").rglob("*")):
        if link.is_symlink() and link.exists():
            target = Path(os.path.normpath(link.parent / link.readlink()))
            if not any(target.is_relative_to(tree) for tree in (home, *SYSTEM_TREES)):
                yield target
