"""Compiles and starts uploaded code on this host. Every call blocks, and any thread may call."""

import platform
import sys
import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any, Literal

from botproject.errors import ProjectError
from botproject.layout import ENTRY_POINTS, check_paths
from botproject.project import Project
from botrunner.builds import BuildCache, CompileError
from botrunner.canary import verify_isolation
from botrunner.classic.process import ClassicProcess, LineSpawner
from botrunner.classic.recognition import is_classic_program, with_local_input
from botrunner.errors import BadRequestError, RunnerError
from botrunner.files import FileCache, ProjectFolder
from botrunner.full_width import explain_full_width
from botrunner.gomocup.process import EngineProcess
from botrunner.gomocup.recognition import is_engine
from botrunner.job import Job, JobSpawner
from botrunner.languages import LANGUAGES
from botrunner.languages.definition import Kit
from botrunner.languages.python import python_kit
from botrunner.models import MAX_SOURCE_BYTES, Abilities, Language, Program
from botrunner.process import BotProcess
from botrunner.sandbox.advice import sandbox_advice
from botrunner.sandbox.bubblewrap import Bubblewrap
from botrunner.sandbox.child import Child, ProcessSpawner
from botrunner.sandbox.interpreter import bare_python
from botrunner.sandbox.isolation import IsolationName
from botrunner.sandbox.landlock import Landlock
from botrunner.sandbox.spawner import EXECVE_BY_ARCHITECTURE, Spawner, confiner_for, orphan_killer
from botrunner.sandbox.workspace import Workspace
from games.interface import Game

IsolationChoice = Literal["auto"] | IsolationName
BotForm = Literal["move", "gomocup", "classic"]
"""A bot has a `move` function, or is a whole program that speaks one of two protocols."""


@dataclass(frozen=True)
class BuiltBot:
    """A compiled bot, which this process or another can start for as long as the runner is open."""

    spawner: ProcessSpawner
    kit: Kit
    code: bytes
    form: BotForm
    project: ProjectFolder | None

    def start(self, game: Game[Any], job: Job | None = None) -> BotProcess:
        """Start the bot. It runs as an engine only in a game that Gomocup engines can play."""
        spawner = JobSpawner(self.spawner, job or Job(), self.project)
        if self.form == "classic":
            return ClassicProcess(lambda line: self._spawn(LineSpawner(spawner, line), whole_program=True))
        with _host_failures():
            if self.form == "gomocup" and game.gomocup:
                return EngineProcess(*self._spawn(spawner, whole_program=True), self.kit.heap_mb * 2**20)
            return BotProcess(*self._spawn(spawner, whole_program=False))

    def _spawn(self, spawner: ProcessSpawner, whole_program: bool) -> tuple[Child, bytes]:
        with _host_failures():
            return self.kit.spawn(spawner, self.code, whole_program)


def form_of(program: Program) -> BotForm:
    if is_engine(program.source):
        return "gomocup"
    return "classic" if is_classic_program(program.language, program.source) else "move"


class Runner:
    """The verified sandbox, the toolchains and the build cache."""

    def __init__(self, hidden: Path | None = None, isolation: IsolationChoice = "auto") -> None:
        """Run the canary. If no isolation holds, `unavailable_reason` says why and uploaded code is refused."""
        self.unavailable_reason: str | None = None
        self._isolation: IsolationName | None = None
        self._resources = ExitStack()
        self._kits: dict[str, Kit] = {}
        self._kit_locks = {name: threading.Lock() for name in LANGUAGES}
        try:
            self._spawner = self._open_spawner(hidden, isolation)
        except (RunnerError, OSError) as error:
            self.close()
            self.unavailable_reason = str(error)
        except BaseException:
            self.close()
            raise

    def close(self) -> None:
        self._resources.close()

    def abilities(self) -> Abilities:
        """Return the isolation and the languages. The first call looks for every toolchain."""
        languages = [
            Language(
                name=name,
                label=language.label,
                extension=language.extension,
                available=not self.unavailable_reason and _missing(name) is None,
                install=_missing(name),
            )
            for name, language in LANGUAGES.items()
        ]
        return Abilities(isolation=self._isolation, problem=self._problem(), languages=languages)

    def check(self, program: Program) -> None:
        """Raise BadRequestError if the program is invalid, and RunnerError if this host can't run it."""
        if program.language not in LANGUAGES:
            raise BadRequestError(f"There is no language called {program.language[:40]!r}.")
        try:
            size = len(program.source.encode())
        except UnicodeEncodeError as error:
            raise BadRequestError("The source is not valid Unicode.") from error
        if size > MAX_SOURCE_BYTES:
            raise BadRequestError(f"The source is longer than {MAX_SOURCE_BYTES // 1024} KB.")
        try:
            check_paths([ENTRY_POINTS[program.language], *program.files])
        except ProjectError as error:
            raise BadRequestError(str(error)) from error
        if problem := self._problem():
            raise RunnerError(problem)
        if install := _missing(program.language):
            raise RunnerError(f"{LANGUAGES[program.language].label} is not installed: {install}")

    def add_file(self, content: bytes) -> str:
        """Keep a file for the programs that name it, and return its hash."""
        if problem := self._problem():
            raise RunnerError(problem)
        with _host_failures():
            return self._files.put(content)

    def add_project(self, project: Project) -> Program:
        """Keep a project's files, and return the program that names them."""
        files = {path: self.add_file(content) for path, content in project.files.items()}
        return Program(language=project.language, source=project.source, files=files)

    def folder_of(self, program: Program) -> ProjectFolder | None:
        """Check the program and lay out its files, which stay while the result does. Raises MissingFilesError."""
        self.check(program)
        with _host_failures():
            return self._files.lay_out(program)

    def cached(self, program: Program) -> BuiltBot | None:
        project = self.folder_of(program)
        with _host_failures():
            code = self._cache.get(program)
        if code is None:
            return None
        return BuiltBot(self._spawner, self._kits[program.language], code, form_of(program), project)

    def build(self, program: Program, job: Job | None = None) -> BuiltBot:
        """Compile the program, unless it is cached. Raises CompileError."""
        project = self.folder_of(program)
        if bot := self.cached(program):
            return bot
        with _host_failures():
            kit, form = self._kit(program.language), form_of(program)
            spawner = JobSpawner(self._spawner, job or Job(), project)
            source = program.source.removeprefix("\ufeff")
            if form == "classic":
                source = with_local_input(source)
            try:
                code = kit.build(spawner, source, project, form != "move")
            except CompileError as error:
                raise CompileError(explain_full_width(error.diagnostics, program.language, source, project)) from error
            self._cache.put(program, code)
        return BuiltBot(self._spawner, kit, code, form, project)

    def _problem(self) -> str | None:
        return (
            self.unavailable_reason
            and f"Uploaded bots can't run here: {self.unavailable_reason}. {sandbox_advice(self.unavailable_reason)}"
        )

    def _kit(self, language: str) -> Kit:
        with self._kit_locks[language]:
            if language not in self._kits:
                self._kits[language] = LANGUAGES[language].prepare(self._workspace, self._python)
            return self._kits[language]

    def _use_workspace(self, workspace: Workspace) -> None:
        self._workspace = workspace
        self._resources.callback(workspace.close)
        self._cache = BuildCache(workspace.path / "builds")
        self._files = FileCache(workspace)
        self._python = bare_python(workspace)

    def _open_spawner(self, hidden: Path | None, choice: IsolationChoice) -> ProcessSpawner:
        if sys.platform != "linux" or platform.machine() not in EXECVE_BY_ARCHITECTURE:
            raise RunnerError("the sandbox needs Linux on x86-64 or aarch64")
        self._use_workspace(workspace := Workspace(hidden))
        confiner = confiner_for(workspace, self._python)
        self._resources.enter_context(orphan_killer(confiner))
        canary_kit = python_kit(workspace, self._python)

        failures = []
        for name in ("bubblewrap", "landlock") if choice == "auto" else (choice,):
            try:
                isolation = Bubblewrap(workspace, confiner) if name == "bubblewrap" else Landlock(workspace)
                spawner = Spawner(workspace, confiner, isolation)
                self._resources.callback(spawner.close)
                verify_isolation(spawner, canary_kit, workspace)
            except RunnerError as error:
                failures.append(f"{name}: {error}")
            else:
                self._isolation = isolation.name
                return spawner
        raise RunnerError(f"no isolation holds ({'; '.join(failures)})")


@cache
def _missing(language: str) -> str | None:
    return LANGUAGES[language].missing()


@contextmanager
def _host_failures() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise RunnerError(f"The host failed: {error}") from error
