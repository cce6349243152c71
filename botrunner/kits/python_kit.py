"""Checks or plays a Python bot. Requests and replies are lines of JSON, both on standard input's socket.

It imports little, as every bot pays for its start: `json` and `typing` alone would double that.
"""

import _frozen_importlib_external as importing
import _json
import _thread
import builtins
import faulthandler
import gc
import io
import marshal
import os
import sys
from types import CodeType, ModuleType, SimpleNamespace

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

FILE = "bot.py"
RECURSION_LIMIT = 100_000
THREAD_STACK_BYTES, LARGEST_THREAD_STACK_BYTES = 8 * 2**20, 128 * 2**20
DETAIL_BYTES = 3500
CACHED_REPLIES = 16
# These keep their state in themselves, so importing them anew undoes whatever a bot did to them.
SELF_CONTAINED = {
    *("__future__", "array", "bisect", "collections", "copy", "dataclasses", "enum", "functools", "heapq"),
    *("itertools", "json", "math", "operator", "random", "re", "string", "time", "typing"),
}

_FOLDER = os.getcwd()  # noqa: PTH109
_OWN_PATH = sys.path[:]
_READY = b'{"ready":true,"constants":true}\n'
# Given back on failure, so that a bot that has used up its memory or its open files can still be reported.
_reserve = [bytes(8 * 2**20), io.FileIO(os.devnull)]


def _plain_value(value: "Any") -> object:
    """Return what a member of an Enum, or a number or an array of numpy, stands for in JSON."""
    if hasattr(type(value), "__members__"):
        return value.value
    if type(value).__module__ == "numpy" and type(plain := value.tolist()) is not type(value):
        return plain
    raise TypeError(f"Object of type {type(value).__name__} is not JSON serializable")


_decoding: "Any" = SimpleNamespace(
    strict=True, object_hook=None, object_pairs_hook=None, parse_float=float, parse_int=int, parse_constant=float
)
_decode = _json.make_scanner(_decoding)
_encode_parts = _json.make_encoder({}, _plain_value, _json.encode_basestring_ascii, None, ":", ",", False, False, False)


def _encode(value: object) -> str:
    return "".join(_encode_parts(value, 0))


def _line(value: object) -> bytes:
    return f"{_encode(value)}\n".encode()


class CachedImports:
    """An import finder that remembers where each module is, and its bytecode, for a bot that is loaded many times."""

    def __init__(self) -> None:
        self._found: dict[str, tuple[str, CodeType | None]] = {}

    def find_spec(self, name: str, path: "Any", target: object = None) -> "Any":
        if name not in self._found:
            spec: Any = importing.PathFinder.find_spec(name, path)
            if spec is None or not spec.has_location:
                return spec
            self._found[name] = spec.origin, spec.loader.get_code(name)
        origin, code = self._found[name]
        spec = importing.spec_from_file_location(name, origin)
        spec.loader.get_code = lambda _: code
        return spec


class Bot:
    """An uploaded bot, loaded at its first move."""

    def __init__(self, code: "dict[str, Any]") -> None:
        _allow_deep_recursion()
        if code["project"]:
            sys.path.insert(0, _FOLDER)
        self._source = code["source"]
        self._code: CodeType | None = None
        self._move: Callable[[Any], Any] | None = None
        self._reusable_field = ',"reusable":true' if code["reusable"] else ""
        self._replies: dict[object, bytes] = {}
        self._shared_modules: set[str] = set()

    def unload(self) -> None:
        """Free all that the last match made, so that the next move loads the bot and its imports anew."""
        self._move = None
        for name in sys.modules.keys() - self._shared_modules:
            del sys.modules[name]
        gc.collect()

    def reply(self, state: object) -> bytes:
        try:
            if self._move is None:
                code = self._code or self._compile()
                module = self._module("bot")
                exec(code, vars(module))
                self._move = module.move
            answer = self._move(state)
        except BaseException as error:
            return self._failure(error)
        simple = type(answer) is int or type(answer) is str
        if simple and answer in self._replies:
            return self._replies[answer]
        try:
            line = f'{{"answer":{_encode(answer)}{self._reusable_field}}}\n'.encode()
        except MemoryError:
            _reserve.clear()
            return _fault("memory", "The answer is too large.")
        except (TypeError, ValueError, AttributeError, RecursionError) as error:
            return _fault("invalid", f"The answer is not JSON: {error}")
        if simple and len(self._replies) < CACHED_REPLIES:
            self._replies[answer] = line
        return line

    def run(self) -> bytes | None:
        """Run the source as a whole program, and return its fault if it has one."""
        sys.argv[0] = FILE
        vars(builtins).update(exit=sys.exit, quit=sys.exit)  # `site` would add these.
        module = self._module("__main__")
        try:
            exec(compile(self._source, FILE, "exec"), vars(module))
        except SystemExit:
            raise
        except BaseException as error:
            return self._failure(error)
        return None

    def _module(self, name: str) -> ModuleType:
        module = sys.modules[name] = ModuleType(name)
        module.__file__ = f"{_FOLDER}/{FILE}"
        return module

    def _failure(self, error: BaseException) -> bytes:
        _reserve.clear()
        sys.path[:] = _OWN_PATH  # The bot's modules may have the names of standard ones.
        for name, module in list(sys.modules.items()):
            if str(getattr(module, "__file__", "")).startswith(f"{_FOLDER}/"):
                del sys.modules[name]
        detail = __import__("python_trace").describe(error, FILE, self._source, _FOLDER)
        return _fault("memory" if isinstance(error, MemoryError) else "crash", detail)

    def _compile(self) -> CodeType:
        self._code = compile(self._source, FILE, "exec")
        if self._reusable_field:
            self._shared_modules = {name for name in sys.modules if name.partition(".")[0] not in SELF_CONTAINED}
            # Through a fork hook, the process would hold on to every copy of `random`.
            os.register_at_fork = lambda **_: None
            sys.meta_path.insert(-1, CachedImports())
            gc.freeze()  # Each collection then looks only at what the bot made.
            self.unload()
        return self._code


def _allow_deep_recursion() -> None:
    """Let calls go as deep as the stack allows, and have an overflow of the stack itself reported."""
    sys.setrecursionlimit(RECURSION_LIMIT)
    faulthandler.enable(2, all_threads=False)
    set_size = _thread.stack_size
    set_size(THREAD_STACK_BYTES)  # Otherwise each thread would reserve as much as the main one may use.
    # Contest programs ask for more than the whole address space.
    _thread.stack_size = lambda size=0: set_size(min(size or THREAD_STACK_BYTES, LARGEST_THREAD_STACK_BYTES))


def _fault(fault: str, detail: str) -> bytes:
    if len(_encode(detail)) > DETAIL_BYTES:
        kept = DETAIL_BYTES // 2
        while len(_encode(detail[:kept] + detail[-kept:])) > DETAIL_BYTES:
            kept = kept * 3 // 4
        detail = f"{detail[:kept]}\n[...]\n{detail[-kept:]}"
    return _line({"fault": fault, "detail": detail})


def _copier(value: "Any") -> "Callable[[], object]":
    """Return a function that makes a fresh copy of a JSON value, at a tenth of the cost of parsing it."""
    if type(value) is list and all(type(row) is list and set(map(type, row)) == {int} for row in value):
        return lambda: [*map(list.copy, value)]
    packed = marshal.dumps(value)
    return lambda: marshal.loads(packed)


def main() -> None:
    channel = os.dup(0)
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    # Flushed by the line, so that a bot that runs out of time keeps what it had printed.
    printed = io.TextIOWrapper(
        io.BufferedWriter(io.FileIO(2, "w", closefd=False)), "utf-8", "backslashreplace", line_buffering=True
    )
    sys.stdout = sys.stderr = printed

    def send(line: bytes) -> None:
        try:  # noqa: SIM105
            printed.flush()
        except ValueError:  # The bot has closed it.
            pass
        while (sent := os.write(channel, line)) < len(line):
            line = line[sent:]

    os.write(channel, _READY)
    bot = None
    constants: list[tuple[str, Callable[[], object]]] = []
    with os.fdopen(channel, "rb", closefd=False) as requests:
        for line in requests:
            request, _ = _decode(line.decode(), 0)
            if bot and (state := request.get("state")) is not None:
                for key, copy in constants:
                    state[key] = copy()
                send(bot.reply(state))
            elif bot and "reload" in request:
                bot.unload()
            elif "constants" in request:
                constants = [(key, _copier(value)) for key, value in request["constants"].items()]
            elif "load" in request:
                bot = Bot(request["load"])
            elif "engine" in request:
                os.dup2(channel, 0)
                sys.stdout, sys.stderr = sys.__stdout__, sys.__stderr__
                os.write(channel, _READY)
                if fault := Bot(request["engine"]).run():
                    send(fault)
                return
            else:
                arguments = FILE, request["compile"], request["files"], request["program"], SELF_CONTAINED
                send(_line({"build": __import__("python_check").check(*arguments)}))


if __name__ == "__main__":
    main()
