"""What a starter project holds in each language: the local main, its commands, and VS Code's settings."""

from dataclasses import dataclass, field
from pathlib import Path

from botrunner.languages.definition import KITS
from games.interface import Json

TEMPLATES = Path(__file__).parent / "templates"
SAMPLE_STATE = ".kob/state.json"
ATTACH_PORTS = {"java": 5005, "javascript": 9229}
"""Where `kob debug --attach` listens, by language. Editors assume these."""
NODE_OPTIONS = ("--experimental-vm-modules", "--no-warnings")
"""Without these, a bot can't use `import`."""
_NODE_FLAGS = " ".join(NODE_OPTIONS)


@dataclass(frozen=True)
class Starter:
    """One language's part of a starter project. Its commands run in the project's folder."""

    run: str
    debug: str
    launch: Json
    """VS Code's configuration for running the local main."""
    extension: str | None = None
    """The VS Code extension that `launch` needs."""
    build: str | None = None
    attach: Json | None = None
    settings: Json = field(default_factory=dict)
    kit_folder: str = ""
    kit_files: tuple[str, ...] = ()
    """What the local main needs of the bot runner's kit."""


STARTERS = {
    "python": Starter(
        run="python3 .kob/main.py",
        debug=f"python3 .kob/main.py {SAMPLE_STATE}    # put breakpoint() in move",
        launch={"type": "debugpy", "program": "${workspaceFolder}/.kob/main.py"},
        extension="ms-python.python",
    ),
    "javascript": Starter(
        run=f"node {_NODE_FLAGS} .kob/main.cjs",
        debug=f"node inspect {_NODE_FLAGS} .kob/main.cjs {SAMPLE_STATE}    # put debugger; in move, then type: cont",
        launch={"type": "node", "program": "${workspaceFolder}/.kob/main.cjs", "runtimeArgs": NODE_OPTIONS},
        attach={"type": "node", "address": "127.0.0.1", "port": ATTACH_PORTS["javascript"]},
        kit_files=("javascript_modules.cjs",),
    ),
    "java": Starter(
        build="javac -g -encoding UTF-8 -d .kob/build *.java .kob/kob/*.java .kob/kob/*/*.java",
        run="java -Xss64m -cp .kob/build kob.kit.Main",
        debug=f"jdb -classpath .kob/build kob.kit.Main {SAMPLE_STATE}    # then type: stop in Bot.move, and: run",
        launch={"type": "java", "mainClass": "kob.kit.Main", "vmArgs": "-Xss64m"},
        extension="vscjava.vscode-java-pack",
        attach={"type": "java", "hostName": "127.0.0.1", "port": ATTACH_PORTS["java"]},
        settings={"java.project.sourcePaths": [".", ".kob"]},
        kit_folder="java",
        kit_files=("kob/State.java", "kob/gomoku/Point.java", "kob/kit/JsonReader.java", "kob/kit/JsonWriter.java"),
    ),
    "cpp": Starter(
        build="make -f .kob/Makefile",
        run=".kob/build/bot",
        debug=f'gdb -ex "break -qualified move" -ex run --args .kob/build/bot {SAMPLE_STATE}',
        launch={
            "type": "cppdbg",
            "program": "${workspaceFolder}/.kob/build/bot",
            "preLaunchTask": "Build the bot",
            "MIMode": "gdb",
            "osx": {"MIMode": "lldb"},
            "setupCommands": [{"text": "-enable-pretty-printing", "ignoreFailures": True}],
        },
        extension="ms-vscode.cpptools",
        settings={
            "C_Cpp.default.includePath": ["${workspaceFolder}", "${workspaceFolder}/.kob"],
            "C_Cpp.default.cppStandard": "gnu++20",
            "clangd.fallbackFlags": ["-std=gnu++20", "-I${workspaceFolder}/.kob"],
        },
        kit_folder="cpp",
        kit_files=("kob.h", "json.h", "state.cpp", "entry.cpp"),
    ),
}


def local_files(language: str) -> dict[str, bytes]:
    """Return the local main and what it needs, by path within `.kob/`."""
    folder, kit = TEMPLATES / language, KITS / STARTERS[language].kit_folder
    own = (path for path in sorted(folder.rglob("*")) if path.is_file() and path.suffix != ".pyc")
    return {
        **{path.relative_to(folder).as_posix(): path.read_bytes() for path in own},
        **{name: (kit / name).read_bytes() for name in STARTERS[language].kit_files},
    }
