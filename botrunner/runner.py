"""What this host can do with uploaded code: compile it and start it. Every call blocks, and any thread may call."""

import platform
import sys
import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Literal

from botrunner.builds import BuildCache, compile_source
from botrunner.canary import prove
from botrunner.errors import BadRequestError, RunnerError
from botrunner.languages import LANGUAGES
from botrunner.languages.definition import Kit
from botrunner.models import MAX_SOURCE_BYTES, Abilities, Language, Program
from botrunner.process import BotProcess
from botrunner.sandbox.bubblewrap import Bubblewrap
from botrunner.sandbox.interpreter import bare_python
from botrunner.sandbox.isolation import IsolationName
from botrunner.sandbox.landlock import Landlock
from botrunner.sandbox.spawner import EXECVE_BY_ARCHITECTURE, Spawner, confiner_for
from botrunner.sandbox.workspace import Workspace

IsolationChoice = Literal["auto"] | IsolationName


class Runner:
    def __init__(self, hidden: Path | None = None, isolation: IsolationChoice = "auto") -> None:
        """Runs the canary. If no isolation holds, `abilities` says why and uploaded code is refused."""
        self._resources = ExitStack()
        self._kits: dict[str, Kit] = {}
        self._kit_locks = {name: threading.Lock() for name in LANGUAGES}
        held: IsolationName | None = None
        problem = None
        try:
            self._spawner = self._open_sandbox(hidden, isolation)
            held = self._spawner.isolation.name
        except (RunnerError, OSError) as error:
            self._resources.close()
            problem = f"Uploaded bots can't run here: {error}. Run the server in Docker, or on Windows in WSL2."
        self.abilities = Abilities(isolation=held, problem=problem, languages=list(_languages(held is not None)))

    def close(self) -> None:
        self._resources.close()

    def check(self, program: Program) -> None:
        """Raises BadRequestError if it is no program, and RunnerError if this host can't run it."""
        language = next((known for known in self.abilities.languages if known.name == program.language), None)
        if language is None:
            raise BadRequestError(f"There is no language called {program.language[:40]!r}.")
        try:
            size = len(program.source.encode())
        except UnicodeEncodeError as error:
            raise BadRequestError("The source is not valid Unicode.") from error
        if size > MAX_SOURCE_BYTES:
            raise BadRequestError(f"The source is longer than {MAX_SOURCE_BYTES // 1024} KB.")
        if not language.available:
            raise RunnerError(self.abilities.problem or f"{language.label} is not installed: {language.install}")

    def cached(self, program: Program) -> bytes | None:
        self.check(program)
        with _host_failures():
            return self._cache.get(program)

    def build(self, program: Program) -> bytes:
        """The code that `start` takes. Raises CompileError."""
        code = self.cached(program)
        if code is None:
            with _host_failures():
                code = compile_source(self._spawner.spawn(self._kit(program.language).compiler), program.source)
                self._cache.put(program, code)
        return code

    def start(self, language: str, code: bytes) -> BotProcess:
        with _host_failures():
            return BotProcess(self._spawner.spawn(self._kit(language).player), code)

    def _kit(self, language: str) -> Kit:
        with self._kit_locks[language]:
            if language not in self._kits:
                self._kits[language] = LANGUAGES[language].prepare(self._workspace, self._python)
            return self._kits[language]

    def _open_sandbox(self, hidden: Path | None, choice: IsolationChoice) -> Spawner:
        if sys.platform != "linux" or platform.machine() not in EXECVE_BY_ARCHITECTURE:
            raise RunnerError("the sandbox needs Linux on x86-64 or aarch64")
        workspace = self._workspace = Workspace(hidden)
        self._resources.callback(workspace.close)
        self._cache = BuildCache(workspace.path / "builds")
        self._python = bare_python(workspace)
        confiner = confiner_for(workspace, self._python)

        failures = []
        for name in ("bubblewrap", "landlock") if choice == "auto" else (choice,):
            try:
                isolation = Bubblewrap(workspace, confiner) if name == "bubblewrap" else Landlock(workspace)
                spawner = Spawner(workspace, confiner, isolation)
                self._resources.callback(spawner.close)
                prove(spawner, self._kit("python").player, workspace)
            except RunnerError as error:
                failures.append(f"{name}: {error}")
            else:
                return spawner
        raise RunnerError(f"no isolation holds ({'; '.join(failures)})")


def _languages(isolated: bool) -> Iterator[Language]:
    for language in LANGUAGES.values():
        install = language.missing()
        yield Language(
            name=language.name,
            label=language.label,
            extension=language.extension,
            available=isolated and install is None,
            install=install,
        )


@contextmanager
def _host_failures() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise RunnerError(f"The host failed: {error}") from error
