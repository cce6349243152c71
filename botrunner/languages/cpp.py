import shutil
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from dataclasses import dataclass, replace
from pathlib import Path

from botrunner import limits
from botrunner.builds import CompileError
from botrunner.errors import RunnerError
from botrunner.languages.definition import KITS, Definition, install_command
from botrunner.languages.gcc import ENTRY, SOURCE, drive, program_behind, read_errors
from botrunner.sandbox.child import Child, Spawns
from botrunner.sandbox.command import Command
from botrunner.sandbox.workspace import Workspace
from botrunner.tools import run_tools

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
    workspace: Workspace
    tools: tuple[Command, ...]
    player: Path
    heap_mb: int = 256

    def build(self, spawner: Spawns, source: str, engine: bool) -> bytes:
        compiler, *others = self.tools
        tools = (replace(compiler, argv=(*compiler.argv, "-DKOB_ENGINE")), *others) if engine else self.tools
        with ExitStack() as files:
            folder = self.workspace.bot_folder(files, (SOURCE, _ASSEMBLY, _OBJECT, _LIBRARY))
            (folder / SOURCE).write_bytes(source.encode())
            # The sandbox lets no file be replaced, so this stays the plain file that we made.
            library = folder / _LIBRARY
            printed = run_tools(spawner, (replace(tool, folder=folder) for tool in tools))
            if printed is None:
                return library.read_bytes()
        errors = read_errors(printed, source.rstrip().count("\n") + 1, engine)
        raise CompileError(errors) if errors else CompileError.gave_up(printed.strip())

    def spawn(self, spawner: Spawns, code: bytes, engine: bool) -> tuple[Child, bytes]:
        with ExitStack() as files:
            library = self.workspace.bot_folder(files, ()) / _LIBRARY
            library.write_bytes(code)
            library.chmod(0o644)
            paths = (self.player, library)
            child = spawner.spawn(Command(tuple(map(str, paths)), {}, self.heap_mb, paths, stdout_replies=engine))
            child.resources.push(files.pop_all())
        return child, b"null"


class Cpp(Definition):
    name = "cpp"
    label = "C++"
    extension = ".cpp"
    other_extensions = (".cc", ".cxx")

    def missing(self) -> str | None:
        advice = "Install GCC, version 10 or later, and put g++ on the PATH"
        return None if shutil.which("g++") else install_command(_INSTALL_BY_MANAGER, advice)

    def prepare(self, workspace: Workspace, python: Command) -> CppKit:
        driver = shutil.which("g++")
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
            argvs = [program_behind(driver, step, folder) if workspace.confined else (driver, *step) for step in steps]
        trees = (kit, *filter(Path.exists, map(Path, _HEADERS)))
        tools = tuple(
            Command(argv, {"LC_ALL": "C"}, 1024, (*trees, Path(argv[0])), file_bytes=limits.BUILD_BYTES)
            for argv in argvs
        )
        return CppKit(workspace, tools, kit / "player")


def _build_kit(driver: str, workspace: Workspace) -> Path:
    kit = workspace.folder("cpp")
    for name in ("kob.h", ENTRY):
        shutil.copyfile(KITS / "cpp" / name, kit / name).chmod(0o644)
    # Debian's and Ubuntu's GCC have it. For a library that it lacks, g++ only repeats the name.
    traced = Path(drive(driver, "-print-file-name=libbacktrace.a").strip()).is_absolute()
    tracing = ("-DKOB_BACKTRACE", "-lbacktrace") if traced else ()
    jobs = [
        ("-O1", "-c", KITS / "cpp" / "state.cpp", "-o", kit / "state.o"),
        ("-fvisibility=default", "-rdynamic", KITS / "cpp" / "player.cpp", "-ldl", *tracing, "-o", kit / "player"),
    ]
    with ThreadPoolExecutor() as threads:
        list(threads.map(lambda job: drive(driver, *_OPTIONS, *job), jobs))
    return kit
