import os
import re
import shutil
import subprocess
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from botrunner.errors import RunnerError
from botrunner.languages.definition import KITS, Definition, HostedKit, install_command
from botrunner.sandbox.command import SYSTEM_TREES, Command
from botrunner.sandbox.workspace import Workspace

_OLDEST = 11
_INSTALL_BY_MANAGER = {
    "apt-get": "sudo apt-get install default-jdk-headless",
    "dnf": "sudo dnf install java-latest-openjdk-devel",
    "pacman": "sudo pacman -S jdk-openjdk",
    "zypper": "sudo zypper install java-devel",
    "apk": "sudo apk add openjdk21-jdk",
    "brew": "brew install --cask temurin",
    "winget": "winget install EclipseAdoptium.Temurin.21.JDK",
}
_HEAP_MB = 256
# With these the JVM fits its address space, starts quickly, and needs neither /proc nor a temporary folder.
_JVM_OPTIONS = f"""
    -XX:+UseSerialGC -XX:TieredStopAtLevel=1 -XX:ActiveProcessorCount=1 -Xms16m -Xmx{_HEAP_MB}m -Xss8m -Xrs
    -XX:CompressedClassSpaceSize=32m -XX:MaxMetaspaceSize=64m -XX:MetaspaceSize=8m -XX:ReservedCodeCacheSize=32m
    -XX:-UsePerfData -XX:-UseContainerSupport -XX:+DisableAttachMechanism -XX:+SuppressFatalErrorMessage
    -Xlog:disable -Dfile.encoding=UTF-8 -Duser.language=en -Duser.timezone=UTC -Djava.awt.headless=true
"""


class Java(Definition):
    name = "java"
    label = "Java"
    extension = ".java"

    def missing(self) -> str | None:
        if find_jdk():
            return None
        advice = f"Install a JDK, version {_OLDEST} or later, and put javac on the PATH"
        return install_command(_INSTALL_BY_MANAGER, advice)

    def prepare(self, workspace: Workspace, python: Command) -> HostedKit:
        home = find_jdk()
        if home is None:
            raise RunnerError("The JDK is gone.")
        classes = _build_kit(home, workspace)
        if not workspace.reachable(home / "bin" / "java"):
            home = workspace.mirror(home, [home / "bin", home / "conf", home / "lib"], ("src.zip",))
        java = Command(
            argv=(str(home / "bin" / "java"), *_JVM_OPTIONS.split(), "-cp", str(classes)),
            # Without this path the launcher finds no libraries where there is no /proc, or tries to exec itself.
            environment={"LD_LIBRARY_PATH": f"{home}/lib/server:{home}/lib"},
            memory_mb=768,
            trees=(home, classes, *_linked_files(home)),
        )
        return HostedKit(
            compiler=replace(java, argv=(*java.argv, "kob.kit.Compiler")),
            player=replace(java, argv=(*java.argv, "kob.kit.Player")),
            heap_mb=_HEAP_MB,
        )


def find_jdk() -> Path | None:
    """The home of JAVA_HOME's compiler or else the PATH's, if it is recent enough."""
    folders = [str(Path(home, "bin"))] if (home := os.environ.get("JAVA_HOME")) else []
    # On macOS, the PATH's is only a stub that calls one of these.
    on_macos = map(str, Path("/Library/Java/JavaVirtualMachines").glob("*/Contents/Home/bin"))
    for javac in filter(None, (shutil.which("javac", path=folder) for folder in (*folders, None, *on_macos))):
        release = Path(javac).resolve().parent.parent / "release"
        version = re.search(rb'^JAVA_VERSION="(\d+)', release.read_bytes(), re.M) if release.is_file() else None
        if version and int(version[1]) >= _OLDEST:
            return release.parent
    return None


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
    """Distributions keep a JDK's settings in /etc, and link to them."""
    for link in (home / "conf", *(home / "conf").rglob("*"), *(home / "lib").rglob("*")):
        if link.is_symlink() and link.exists():
            target = Path(os.path.normpath(link.parent / link.readlink()))
            if not any(target.is_relative_to(tree) for tree in (home, *SYSTEM_TREES)):
                yield target
