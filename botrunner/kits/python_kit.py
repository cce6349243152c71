"""Checks or plays a Python bot. Requests and replies are lines of JSON, both on standard input's socket."""

import io
import json
import os
import sys
from collections.abc import Callable
from types import ModuleType
from typing import Any

FILE = "bot.py"
NO_MOVE = "There is no function called move. Define it at the top level: def move(state):"
DETAIL_BYTES = 3500

_encode = json.JSONEncoder(allow_nan=False, separators=(",", ":")).encode
_decode = json.JSONDecoder().decode
# Given back on failure, so that a bot that has used up its memory or its open files can still be reported.
_reserve = [bytes(8 * 2**20), io.FileIO(os.devnull)]


def check(source: str) -> dict[str, Any]:
    """Runs none of the source."""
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
    if not any(symbol.get_name() == "move" and (symbol.is_assigned() or symbol.is_imported()) for symbol in symbols):
        return refuse(NO_MOVE)
    return {"diagnostics": [], "code": source}


class Bot:
    def __init__(self, source: str) -> None:
        self._source = source
        self._move: Callable[[Any], Any] | None = None

    def reply(self, state: Any) -> str:
        try:
            if self._move is None:
                module = sys.modules["bot"] = ModuleType("bot")
                exec(compile(self._source, FILE, "exec"), vars(module))
                self._move = module.move
            answer = self._move(state)
        except BaseException as error:
            _reserve.clear()
            return _fault("memory" if isinstance(error, MemoryError) else "crash", self._trace(error))
        try:
            return f'{{"answer":{_encode(answer)}}}'
        except MemoryError:
            _reserve.clear()
            return _fault("memory", "The answer is too large.")
        except (TypeError, ValueError, RecursionError) as error:
            return _fault("invalid", f"The answer is not JSON: {error}")

    def _trace(self, error: BaseException) -> str:
        import linecache
        import traceback

        linecache.cache[FILE] = (0, None, io.StringIO(self._source, newline=None).readlines(), FILE)
        below_kit = error.__traceback__.tb_next if error.__traceback__ else None
        return "".join(traceback.format_exception(type(error), error, below_kit, limit=-20))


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
    printed = io.TextIOWrapper(io.BufferedWriter(io.FileIO(1, "w")), "utf-8", "backslashreplace", line_buffering=True)
    sys.stdout = sys.stderr = printed

    with os.fdopen(channel, "rb") as requests, os.fdopen(channel, "wb", closefd=False) as replies:

        def send(reply: str) -> None:
            if not printed.closed:
                printed.flush()
            replies.write(f"{reply}\n".encode())
            replies.flush()

        send('{"ready":true}')
        for line in requests:
            request = _decode(line.decode())
            if "load" in request:
                bot = Bot(request["load"])
            elif "state" in request:
                send(bot.reply(request["state"]))
            else:
                send(_encode({"build": check(request["compile"])}))


if __name__ == "__main__":
    main()
