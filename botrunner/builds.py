"""Compiling in the sandbox, and the cache of compiled code."""

import threading
from collections import OrderedDict
from contextlib import closing
from pathlib import Path
from typing import Any

import orjson
from pydantic import BaseModel, ValidationError

from botrunner import limits
from botrunner.connection import KitConnection
from botrunner.errors import FaultError, RunnerError
from botrunner.files import ProjectFolder
from botrunner.models import Decision, Diagnostic, Program
from botrunner.sandbox.child import Child
from botrunner.untrusted import clean, read_reply

_MAX_DIAGNOSTICS = 50
_MESSAGE_CHARACTERS = 1000


class CompileError(Exception):
    """The source does not compile."""

    def __init__(self, diagnostics: list[Diagnostic]) -> None:
        shown = diagnostics[:_MAX_DIAGNOSTICS]
        self.diagnostics = [d.model_copy(update={"message": clean(d.message[:_MESSAGE_CHARACTERS])}) for d in shown]
        super().__init__("\n".join(map(str, self.diagnostics)))

    @classmethod
    def gave_up(cls, why: str) -> "CompileError":
        return cls([Diagnostic(line=None, column=None, message=f"The compiler gave up on this source. {why}")])

    def decision(self, time_ms: int) -> Decision:
        """Return the fault that this source gets when it has to play."""
        return Decision(fault="crash", detail=f"It does not compile.\n{self}"[: limits.REPLY_BYTES], limit_ms=time_ms)


class _Output(BaseModel):
    """A kit's reply to a compile request."""

    diagnostics: list[Diagnostic]
    code: Any = None
    """Whatever the language's kit needs to load the bot."""


def compile_source(compiler: Child, source: str, project: ProjectFolder | None, whole_program: bool) -> bytes:
    """Have a kit compile the source, and return the code as JSON. Raises CompileError."""
    files = project.names[1:] if project else ()
    request = orjson.dumps({"compile": source, "files": files, "program": whole_program}) + b"\n"
    with closing(KitConnection(compiler)) as connection:
        try:
            reply = connection.ask(request, limits.COMPILE_MS, limits.COMPILE_MS, limits.BUILD_BYTES)
            output = _Output.model_validate(read_reply(reply, "build")["build"])
        except FaultError as error:
            raise CompileError.gave_up(error.detail) from error
        except ValidationError as error:
            raise RunnerError("The compiler's reply could not be read.") from error
    if output.diagnostics:
        raise CompileError(output.diagnostics)
    return orjson.dumps(output.code)


class BuildCache:
    """A least-recently-used cache of compiled code, on disk.

    It lasts only as long as the runner, so no build outlives its toolchain.
    """

    def __init__(self, folder: Path, capacity: int = limits.CACHE_BYTES) -> None:
        folder.mkdir(0o700)
        self._folder = folder
        self._room = capacity
        self._sizes: OrderedDict[Path, int] = OrderedDict()
        self._lock = threading.Lock()

    def get(self, program: Program) -> bytes | None:
        path = self._path(program)
        with self._lock:
            if path not in self._sizes or not path.exists():
                return None
            self._sizes.move_to_end(path)
            return path.read_bytes()

    def put(self, program: Program, code: bytes) -> None:
        path = self._path(program)
        size = len(code) + 4096  # A small file still takes a block.
        with self._lock:
            path.write_bytes(code)
            self._room += self._sizes.pop(path, 0) - size
            self._sizes[path] = size
            while self._room < 0:
                oldest, freed = self._sizes.popitem(last=False)
                oldest.unlink(missing_ok=True)
                self._room += freed

    def _path(self, program: Program) -> Path:
        return self._folder / program.fingerprint()
