"""Checks or plays a Python bot. RequestParser and replies are lines of JSON, both on standard input's socket."""

import gc
import io
import json
import marshal
import os
import sys
from collections.abc import Callable, Iterator
from types import CodeType, ModuleType
from typing import Any

FILE = "bot.py"
NO_MOVE = "There is no function called move. Define it at the top level: def move(state):"
DETAIL_BYTES = 3500
# These keep their state in themselves, so importing them anew undoes whatever a bot did to them.
SELF_CONTAINED = {
    *("__future__", "array", "bisect", "collections", "copy", "dataclasses", "enum", "functools", "heapq"),
    *("itertools", "json", "math", "operator", "random", "re", "string", "time", "typing"),
}
# With any of these a bot could leave something behind in the process, or in its file.
PERSISTENT_NAMES = (sys.stdlib_module_names - SELF_CONTAINED) | {
    *("open", "eval", "exec", "globals", "vars", "__import__", "__builtins__", "__main__", "__self__", "_os", "_sys"),
}

_PLACEHOLDER = float("inf")
_encode = json.JSONEncoder(allow_nan=False, separators=(",", ":")).encode
_decode = json.JSONDecoder().raw_decode
# Given back on failure, so that a bot that has used up its memory or its open files can still be reported.
_reserve = [bytes(8 * 2**20), io.FileIO(os.devnull)]


def check(source: str, program: bool) -> dict[str, Any]:
    """Return the source's diagnostics, without running any of it."""
    import symtable

    def refuse(message: str, line: int | None = None, column: int | None = None) -> dict[str, Any]:
        return {"diagnostics": [{"line": line or None, "column": max(column or 0, 0) or None, "message": message}]}

    try:
        compile(source, FILE, "exec")
        symbols = symtable.symtable(source, FILE, "exec").get_symbols()
    except SyntaxError as error:
        return refuse(error.msg, error.lineno, error.offset)
    except ValueError as error:
        return refuse(str(error))
    except (MemoryError, RecursionError):
        return refuse("The source is nested too deeply.")
    defined = {symbol.get_name() for symbol in symbols if symbol.is_assigned() or symbol.is_imported()}
    if "move" not in defined and not program:
        return refuse(NO_MOVE)
    return {"diagnostics": [], "code": source}


def _names(code: CodeType) -> Iterator[str]:
    yield from (name.partition(".")[0] for name in code.co_names)
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from _names(constant)


class Bot:
    """An uploaded bot, loaded at its first move."""

    def __init__(self, source: str) -> None:
        self._source = source
        self._code: CodeType | None = None
        self._move: Callable[[Any], Any] | None = None
        self._reusable_field = ""
        self._shared_modules: set[str] = set()

    def unload(self) -> None:
        """Free all that the last match made, so that the next move loads the bot and its imports anew."""
        self._move = None
        for name in sys.modules.keys() - self._shared_modules:
            del sys.modules[name]
        gc.collect()

    def reply(self, state: Any) -> str:
        try:
            if self._move is None:
                code = self._code or self._compile()
                module = sys.modules["bot"] = ModuleType("bot")
                exec(code, vars(module))
                self._move = module.move
            answer = self._move(state)
        except BaseException as error:
            return self._failure(error)
        try:
            return f'{{"answer":{_encode(answer)}{self._reusable_field}}}'
        except MemoryError:
            _reserve.clear()
            return _fault("memory", "The answer is too large.")
        except (TypeError, ValueError, RecursionError) as error:
            return _fault("invalid", f"The answer is not JSON: {error}")

    def run(self) -> str | None:
        """Run the source as a whole program, and return its fault if it has one."""
        sys.argv = [FILE]
        module = sys.modules["__main__"] = ModuleType("__main__")
        try:
            exec(compile(self._source, FILE, "exec"), vars(module))
        except SystemExit:
            raise
        except BaseException as error:
            return self._failure(error)
        return None

    def _failure(self, error: BaseException) -> str:
        _reserve.clear()
        return _fault("memory" if isinstance(error, MemoryError) else "crash", self._trace(error))

    def _compile(self) -> CodeType:
        self._code = compile(self._source, FILE, "exec")
        if PERSISTENT_NAMES.isdisjoint(_names(self._code)):
            self._reusable_field = ',"reusable":true'
            self._shared_modules = {name for name in sys.modules if name.partition(".")[0] not in SELF_CONTAINED}
            # Through a fork hook, the process would hold on to every copy of `random`.
            os.register_at_fork = lambda **_: None
            gc.freeze()  # Each collection then looks only at what the bot made.
            self.unload()
        return self._code

    def _trace(self, error: BaseException) -> str:
        import linecache
        import traceback

        linecache.cache[FILE] = (0, None, io.StringIO(self._source, newline=None).readlines(), FILE)
        below_kit = error.__traceback__.tb_next if error.__traceback__ else None
        return "".join(traceback.format_exception(type(error), error, below_kit, limit=-20))


class RequestParser:
    """Parses requests, caching a board that never changes: copying it is five times quicker than parsing it."""

    def __init__(self) -> None:
        self._board: tuple[str, bytes, bytes, bytes] | None = None
        """The cached board: its key, its JSON with the key, a placeholder for that, and its marshalled value."""
        self._looked = False

    def parse(self, line: bytes) -> Any:
        if self._board:
            key, text, placeholder, value = self._board
            request, _ = _decode(line.replace(text, placeholder, 1).decode())
            if request.get("state", {}).get(key) == _PLACEHOLDER:  # The runner never sends this itself.
                request["state"][key] = marshal.loads(value)
                return request
            self._board = None
        request, _ = _decode(line.decode())
        if "load" in request:
            self._looked = False
        elif not self._looked and request.get("state"):
            self._looked = True
            key, board = max(request["state"].items(), key=lambda item: len(marshal.dumps(item[1])))
            if isinstance(board, list):
                name = _encode(key)
                text = f"{name}:{_encode(board)}".encode()
                self._board = key, text, f"{name}:Infinity".encode(), marshal.dumps(board)
        return request


def _fault(fault: str, detail: str) -> str:
    if len(_encode(detail)) > DETAIL_BYTES:
        kept = DETAIL_BYTES // 2
        while len(_encode(detail[:kept] + detail[-kept:])) > DETAIL_BYTES:
            kept = kept * 3 // 4
        detail = f"{detail[:kept]}\n[...]\n{detail[-kept:]}"
    return _encode({"fault": fault, "detail": detail})


def main() -> None:
    channel = os.dup(0)
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    # Flushed by the line, so that a bot that runs out of time keeps what it had printed.
    printed = io.TextIOWrapper(
        io.BufferedWriter(io.FileIO(2, "w", closefd=False)), "utf-8", "backslashreplace", line_buffering=True
    )
    sys.stdout = sys.stderr = printed

    with os.fdopen(channel, "rb") as requests, os.fdopen(channel, "wb", closefd=False) as replies:

        def send(reply: str) -> None:
            if not printed.closed:
                printed.flush()
            replies.write(f"{reply}\n".encode())
            replies.flush()

        send('{"ready":true}')
        bot, parse = None, RequestParser().parse
        for line in requests:
            request = parse(line)
            if "load" in request:
                if bot:
                    bot.unload()
                bot = bot or Bot(request["load"])
            elif "engine" in request:
                os.dup2(channel, 0)
                sys.stdout, sys.stderr = sys.__stdout__, sys.__stderr__
                send('{"ready":true}')
                if fault := Bot(request["engine"]).run():
                    send(fault)
                return
            elif bot:
                send(bot.reply(request["state"]))
            else:
                send(_encode({"build": check(request["compile"], request["program"])}))


if __name__ == "__main__":
    main()
