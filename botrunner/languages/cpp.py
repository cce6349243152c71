"""C++: a bot is compiled to a shared library, which the kit loads."""

import shutil
import sys
import zlib
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path

from botproject.layout import MAX_BYTES
from botrunner import limits
from botrunner.builds import CompileError
from botrunner.errors import RunnerError
from botrunner.files import ProjectFolder
from botrunner.languages.cpp_build import ASSEMBLY, ASSEMBLY_BYTES, BINARY_BYTES, LIBRARY, OBJECT, CppBuild, Toolchain
from botrunner.languages.definition import KITS, Definition
from botrunner.languages.gcc import ENTRY, run_driver, subprogram_command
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
_FOR_BOTS = (
    *("-O2", "-g1", "-fdiagnostics-color=never", "-fno-diagnostics-show-caret", "-fmax-errors=20"),
    "-Werror=return-type",  # A function that fails to return would crash in ways that nobody could trace.
    "-fstack-clash-protection",  # Without it, a large frame could jump past the end of the stack.
)
_STACK_MB = 64
_HEADERS = ("/usr/include", "/usr/local/include")


@dataclass(frozen=True)
class CppKit:
    """g++'s programs and the built kit."""

    workspace: Workspace
    toolchain: Toolchain
    player: Path
    heap_mb: int = 256

    def build(self, spawner: ProcessSpawner, source: str, project: ProjectFolder | None, whole_program: bool) -> bytes:
        with ExitStack() as files:
            build = CppBuild(self.toolchain, self.workspace, files, spawner, source, project, whole_program)
            # Initialised tables are large and repetitive, and would push other bots out of the cache.
            code = zlib.compress(build.library(), 1)
        if len(code) > limits.BUILD_BYTES + MAX_BYTES:
            raise CompileError.gave_up("The program is too large.")
        return code

    def spawn(self, spawner: ProcessSpawner, code: bytes, whole_program: bool) -> tuple[Child, bytes]:
        with ExitStack() as files:
            library = self.workspace.bot_folder(files, ()) / LIBRARY
            library.write_bytes(zlib.decompress(code))
            library.chmod(0o644)
            paths = (self.player, library)
            stack_mb = _STACK_MB + 1  # The rest is the player's own.
            command = Command(
                argv=tuple(map(str, paths)),
                environment={},
                memory_mb=self.heap_mb + stack_mb,
                trees=paths,
                stack_bytes=stack_mb * 2**20,
                stdout_replies=whole_program,
            )
            child = spawner.spawn(command)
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
            (*_OPTIONS, *_FOR_BOTS, "-I", str(kit), "-S", str(kit / ENTRY), "-o", ASSEMBLY),
            ("-c", ASSEMBLY, "-o", OBJECT),
            ("-shared", "-pthread", *undefined_is_error, OBJECT, str(kit / "state.o"), "-o", LIBRARY),
        ]
        with ExitStack() as files:
            folder = workspace.bot_folder(files, (ASSEMBLY, OBJECT))
            argvs = [
                subprogram_command(driver, step, folder) if workspace.confined else (driver, *step) for step in steps
            ]
        trees = (kit, *filter(Path.exists, map(Path, _HEADERS)))
        compiler, assembler, linker = (
            Command(argv, {"LC_ALL": "C"}, 1024, (*trees, Path(argv[0])), file_bytes=output_bytes)
            for argv, output_bytes in zip(argvs, (ASSEMBLY_BYTES, BINARY_BYTES, BINARY_BYTES), strict=True)
        )
        return CppKit(workspace, Toolchain(compiler, assembler, linker, kit / ENTRY), kit / "player")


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
    # Probing would fill the whole stack where the player only reserves it.
    player = ("-fvisibility=default", "-rdynamic", "-fno-stack-clash-protection", KITS / "cpp" / "player.cpp")
    jobs = [
        ("-O1", "-c", KITS / "cpp" / "state.cpp", "-o", kit / "state.o"),
        (*player, "-ldl", *tracing, "-o", kit / "player"),
    ]
    with ThreadPoolExecutor() as threads:
        list(threads.map(lambda job: run_driver(driver, *_OPTIONS, *job), jobs))
    return kit
