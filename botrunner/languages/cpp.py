"""C++: a bot is compiled to a shared library, which the kit loads."""

import shutil
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from dataclasses import dataclass, replace
from pathlib import Path

from botrunner import limits
from botrunner.builds import CompileError
from botrunner.compiler_tools import run_tools
from botrunner.errors import RunnerError
from botrunner.files import ProjectFolder
from botrunner.languages.definition import KITS, Definition
from botrunner.languages.gcc import ENTRY, SOURCE, read_errors, run_driver, subprogram_command
from botrunner.languages.toolchains import apt_version, install_advice, major_version, on_path
from botrunner.sandbox.child import Child, ProcessSpawner
from botrunner.sandbox.command import Command
from botrunner.sandbox.workspace import Workspace

_MIN_VERSION = 10
_NUMBERED = [f"g++-{version}" for version in range(20, _MIN_VERSION - 1, -1)]
_INSTALL_BY_MANAGER = {
    "apt-get": "sudo apt-get install g++",
    "dnf": "sudo dnf install gcc-c++",
    "pacman": "sudo pacman -S gcc",
    "zypper": "sudo zypper install gcc-c++",
    "apk": "sudo apk add g++",
    "xcode-select": "xcode-select --install",
}
_OPTIONS = ("-std=gnu++20", "-fPIC", "-fvisibility=hidden", "-pthread")
# A function that fails to return would crash in ways that nobody could trace.
_FOR_BOTS = ("-O2", "-g1", "-Werror=return-type", "-fdiagnostics-color=never", "-fmax-errors=20", "-iquote", ".")
_ASSEMBLY, _OBJECT, _LIBRARY = "bot.s", "bot.o", "bot.so"
_HEADERS = ("/usr/include", "/usr/local/include")


@dataclass(frozen=True)
class CppKit:
    """g++'s programs and the built kit."""

    workspace: Workspace
    tools: tuple[Command, ...]
    player: Path
    heap_mb: int = 256

    def build(self, spawner: ProcessSpawner, source: str, project: ProjectFolder | None, whole_program: bool) -> bytes:
        compiler, *others = self.tools
        tools = (replace(compiler, argv=(*compiler.argv, "-DKOB_ENGINE")), *others) if whole_program else self.tools
        with ExitStack() as files:
            folder = self.workspace.bot_folder(files, (SOURCE, _ASSEMBLY, _OBJECT, _LIBRARY))
            (folder / SOURCE).write_bytes(source.encode())
            # The sandbox lets no file be replaced, so this stays the plain file that we made.
            library = folder / _LIBRARY
            printed = run_tools(spawner, (replace(tool, folder=folder) for tool in tools))
            if printed is None:
                return library.read_bytes()
        errors = read_errors(printed, source.rstrip().count("\n") + 1, whole_program)
        raise CompileError(errors) if errors else CompileError.gave_up(printed.strip())

    def spawn(self, spawner: ProcessSpawner, code: bytes, whole_program: bool) -> tuple[Child, bytes]:
        with ExitStack() as files:
            library = self.workspace.bot_folder(files, ()) / _LIBRARY
            library.write_bytes(code)
            library.chmod(0o644)
            paths = (self.player, library)
            child = spawner.spawn(
                Command(tuple(map(str, paths)), {}, self.heap_mb, paths, stdout_replies=whole_program)
            )
            child.resources.push(files.pop_all())
        return child, b"null"


class Cpp(Definition):
    """C++, through GCC."""

    name = "cpp"
    label = "C++"
    extension = ".cpp"

    def missing(self) -> str | None:
        if _find_driver():
            return None
        # Ubuntu 20.04, whose g++ is 9, has this beside it.
        if (apt_version("g++") or _MIN_VERSION) < _MIN_VERSION and apt_version(f"g++-{_MIN_VERSION}"):
            return f"sudo apt-get install g++-{_MIN_VERSION}"
        by_hand = f"Install GCC {_MIN_VERSION} or later, such as Red Hat's gcc-toolset, and add its g++ to the PATH"
        return install_advice(_INSTALL_BY_MANAGER, by_hand, _MIN_VERSION, major_version("g++", "-dumpversion"))

    def prepare(self, workspace: Workspace, python: Command) -> CppKit:
        driver = _find_driver()
        if driver is None:
            raise RunnerError("g++ is gone.")
        kit = _build_kit(driver, workspace)
        undefined_is_error = ("-Wl,--no-undefined",) if sys.platform == "linux" else ()
        steps = [
            (*_OPTIONS, *_FOR_BOTS, "-I", str(kit), "-S", str(kit / ENTRY), "-o", _ASSEMBLY),
            ("-c", _ASSEMBLY, "-o", _OBJECT),
            ("-shared", "-pthread", *undefined_is_error, _OBJECT, str(kit / "state.o"), "-o", _LIBRARY),
        ]
        with ExitStack() as files:
            folder = workspace.bot_folder(files, (_ASSEMBLY, _OBJECT))
            argvs = [
                subprogram_command(driver, step, folder) if workspace.confined else (driver, *step) for step in steps
            ]
        trees = (kit, *filter(Path.exists, map(Path, _HEADERS)))
        tools = tuple(
            Command(argv, {"LC_ALL": "C"}, 1024, (*trees, Path(argv[0])), file_bytes=limits.BUILD_BYTES)
            for argv in argvs
        )
        return CppKit(workspace, tools, kit / "player")


def _find_driver() -> str | None:
    """Return the first g++ that is recent enough. Distributions put a newer one beside the default, numbered."""
    drivers = (driver for name in ("g++", *_NUMBERED) for driver in on_path(name))
    return next((each for each in drivers if (major_version(each, "-dumpversion") or 0) >= _MIN_VERSION), None)


def _build_kit(driver: str, workspace: Workspace) -> Path:
    kit = workspace.folder("cpp")
    for name in ("kob.h", ENTRY):
        shutil.copyfile(KITS / "cpp" / name, kit / name).chmod(0o644)
    # Debian's and Ubuntu's GCC have it. For a library that it lacks, g++ only repeats the name.
    traced = Path(run_driver(driver, "-print-file-name=libbacktrace.a").strip()).is_absolute()
    tracing = ("-DKOB_BACKTRACE", "-lbacktrace") if traced else ()
    jobs = [
        ("-O1", "-c", KITS / "cpp" / "state.cpp", "-o", kit / "state.o"),
        ("-fvisibility=default", "-rdynamic", KITS / "cpp" / "player.cpp", "-ldl", *tracing, "-o", kit / "player"),
    ]
    with ThreadPoolExecutor() as threads:
        list(threads.map(lambda job: run_driver(driver, *_OPTIONS, *job), jobs))
    return kit
