"""One build of a C++ bot: each source is compiled and assembled by itself, and then all are linked."""

import re
from collections.abc import Mapping
from contextlib import ExitStack
from dataclasses import dataclass, replace
from pathlib import Path

from botrunner import limits
from botrunner.builds import CompileError
from botrunner.compiler_tools import ToolRunner
from botrunner.files import ProjectFolder
from botrunner.languages.cpp_sources import Sources, find_sources
from botrunner.languages.gcc import SOURCE, lacks_definitions, read_errors
from botrunner.models import Diagnostic
from botrunner.sandbox.child import ProcessSpawner
from botrunner.sandbox.command import Command
from botrunner.sandbox.workspace import Workspace

ASSEMBLY, OBJECT, LIBRARY = "bot.s", "bot.o", "bot.so"
_TABLES_MB = 64
BINARY_BYTES = (_TABLES_MB + 8) * 2**20
ASSEMBLY_BYTES = 256 * 2**20
_MS_PER_FURTHER_SOURCE, _MOST_MS = 5000, 60_000
_DEBUG_ROOT = "/project/"
"""Stands for the project's folder in debugging information, where trace.h looks for it."""
_DEFINES_MAIN = re.compile(rb"_?main:")
_UNTYPED_MAIN = "declaration of 'main' with no type"
"""A contest habit that g++ accepts, but counts among the missing return values that we refuse."""
_TOO_LARGE = re.compile(r"File too large|relocation truncated|relocation overflow", re.I)
_EXHAUSTED = re.compile(r"out of memory|memory exhausted", re.I)
_TABLE_ADVICE = (
    "A global array with an initialiser, or of a struct with default values, is written out in full by the compiler. "
    "Declare it without initial values, or as a std::vector, and fill it on the first move."
)


@dataclass(frozen=True)
class Toolchain:
    """g++'s programs, as the commands that would build the entry point alone."""

    compiler: Command
    assembler: Command
    linker: Command
    entry: Path
    """The kit's source that the compiler is given, which includes the bot's entry point."""


class CppBuild:
    """Builds in a folder of its own, which lasts as long as `files`."""

    def __init__(
        self,
        toolchain: Toolchain,
        workspace: Workspace,
        files: ExitStack,
        spawner: ProcessSpawner,
        source: str,
        project: ProjectFolder | None,
        whole_program: bool,
    ) -> None:
        self._toolchain, self._project, self._whole_program = toolchain, project, whole_program
        self._last_line = source.rstrip().count("\n") + 1
        self._sources = find_sources(project) if project else Sources()
        further = (*self._sources.linked, *self._sources.doubtful)
        self._objects = {SOURCE: OBJECT} | {name: f"{number}.o" for number, name in enumerate(further)}
        self._folder = workspace.bot_folder(files, (SOURCE, ASSEMBLY, LIBRARY, *self._objects.values()))
        (self._folder / SOURCE).write_bytes(source.encode())
        self._root = f"{project.path}/" if project else "./"
        self._tools = ToolRunner(spawner, min(limits.COMPILE_MS + _MS_PER_FURTHER_SOURCE * len(further), _MOST_MS))

    def library(self) -> bytes:
        """Return the bot as a shared library. Raises CompileError."""
        linked = [SOURCE, *self._sources.linked]
        for name in linked:
            if errors := self._compile(name):
                raise CompileError(errors)
            self._assemble(name)
        printed = self._link(linked)
        notes: list[Diagnostic] = []
        if printed is not None and self._sources.doubtful and lacks_definitions(printed):
            needs_main = lacks_definitions(printed, "main")
            for name in self._sources.doubtful:
                if errors := self._compile(name):
                    notes += errors
                elif (has_main := self._defines_main()) and not needs_main:
                    message = "This file has a main of its own, so it is not linked into the bot."
                    notes.append(Diagnostic(file=name, line=None, column=None, message=message))
                else:
                    needs_main &= not has_main
                    self._assemble(name)
                    linked.append(name)
            printed = self._link(linked)
        if printed is not None:
            raise CompileError([*self._errors(printed, SOURCE), *notes])
        # The sandbox lets no file be replaced, so this stays the plain file that we made.
        return (self._folder / LIBRARY).read_bytes()

    def _compile(self, name: str, *further_options: str) -> list[Diagnostic]:
        entry = self._toolchain.entry
        options = (
            *("-iquote", self._root, *self._sources.options),
            # With this first, an uploaded copy of the header adds nothing.
            *("-include", str(entry.with_name("kob.h"))),
            *(f"-fmacro-prefix-map={self._root}=", f"-fdebug-prefix-map={self._root}={_DEBUG_ROOT}"),
            *(("-DKOB_ENGINE",) if self._whole_program else ()),
            *further_options,
        )
        swap = {} if name == SOURCE else {str(entry): (self._root + name,)}
        printed = self._run(self._toolchain.compiler, swap, options)
        errors = [] if printed is None else self._errors(printed, name)
        others = [error for error in errors if _UNTYPED_MAIN not in error.message]
        if errors and not others and not further_options:
            return self._compile(name, "-Wno-error=return-type")
        return others or errors

    def _defines_main(self) -> bool:
        with (self._folder / ASSEMBLY).open("rb") as lines:
            return any(map(_DEFINES_MAIN.match, lines))

    def _assemble(self, name: str) -> None:
        # The folder is where `.incbin` looks.
        printed = self._run(self._toolchain.assembler, {OBJECT: (self._objects[name],)}, ("-I", self._root))
        if printed is not None:
            raise CompileError(self._errors(printed, name))
        if sum((self._folder / each).stat().st_size for each in self._objects.values()) > BINARY_BYTES:
            raise CompileError([_too_large()])

    def _link(self, names: list[str]) -> str | None:
        return self._run(self._toolchain.linker, {OBJECT: tuple(self._objects[name] for name in names)}, ())

    def _run(self, tool: Command, swap: Mapping[str, tuple[str, ...]], options: tuple[str, ...]) -> str | None:
        argv = tuple(each for argument in tool.argv for each in swap.get(argument, (argument,)))
        trees = (*tool.trees, self._project.path) if self._project else tool.trees
        try:
            return self._tools.run(replace(tool, argv=(*argv, *options), trees=trees, folder=self._folder))
        except CompileError as error:
            if (self._folder / ASSEMBLY).stat().st_size < limits.BUILD_BYTES:  # No code comes near that.
                raise
            raise CompileError.gave_up(f"Its initialised data takes too long to build. {_TABLE_ADVICE}") from error

    def _errors(self, printed: str, name: str) -> list[Diagnostic]:
        printed = printed.replace(self._root, "") if self._project else printed
        printed = printed.replace(_DEBUG_ROOT, "").replace(f"{self._toolchain.entry.parent}/", "<kit>/")
        if _TOO_LARGE.search(printed):
            return [_too_large()]
        names = self._project.names if self._project else (SOURCE,)
        if errors := read_errors(printed, names, name, self._last_line, self._whole_program):
            return errors
        why = f"It ran out of memory, as it may on a large table. {_TABLE_ADVICE}"
        return CompileError.gave_up(why if _EXHAUSTED.search(printed) else printed.strip()).diagnostics


def _too_large() -> Diagnostic:
    message = f"Its global variables are too large: those with initial values may take {_TABLES_MB} MB. {_TABLE_ADVICE}"
    return Diagnostic(line=None, column=None, message=message)
