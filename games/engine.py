"""Runs a game's engine: the WebAssembly module, built from `engines/`, that plays as champion and analyses matches."""

import atexit
import json
import struct
import sys
import threading
from collections.abc import Callable, Sequence
from enum import IntEnum
from functools import cache
from importlib.resources import files
from typing import TYPE_CHECKING, Any

from games.interface import RESIGN, Action, Json

if TYPE_CHECKING:
    import wasmtime

Inputs = Sequence[Sequence[Action | None]]
"""For each step, each seat's action, as in a record."""


class EngineError(ValueError):
    """The engine refused a position or a move."""


class _Request(IntEnum):
    MOVE = 0
    FRAMES = 1
    RATINGS = 2
    ANALYSIS = 3


class Engine:
    """One game's engine. A position is a list of numbers, and `inputs` are played from it first.

    docs/engines.md describes the positions and the answers. Each call raises EngineError on invalid arguments.
    """

    def __init__(self, game: str) -> None:
        self._game = game

    def move(self, position: Sequence[int], seat: int, inputs: Inputs = ()) -> Action:
        """Return the champion's action."""
        return self._ask(_Request.MOVE, position, seat, inputs)

    def frames(self, position: Sequence[int], inputs: Inputs = ()) -> list[Json]:
        """Return the view and the overlay of the position, and of that after each step."""
        return list(self._ask(_Request.FRAMES, position, 0, inputs))

    def ratings(self, position: Sequence[int], seat: int, inputs: Inputs = ()) -> list[Json]:
        """Return what the seat's moves are worth, best first."""
        return list(self._ask(_Request.RATINGS, position, seat, inputs))

    def analyse(self, position: Sequence[int], inputs: Inputs) -> Json:
        """Return the `steps` and the `decisive` move of a finished match."""
        return dict(self._ask(_Request.ANALYSIS, position, 0, inputs))

    def _ask(self, request: _Request, position: Sequence[int], seat: int, inputs: Inputs) -> Any:
        actions = [word for step in inputs for action in step for word in _words(action)]
        instances = vars(_this_thread)
        if self._game not in instances:
            instances[self._game] = _instantiate(_compile(self._game))
        message = instances[self._game]([request, seat, *position, len(inputs), *actions])
        if "error" in message:
            raise EngineError(message["error"])
        return message["answer"]


_this_thread = threading.local()
"""Holds an instance of each engine, since wasmtime's stores can't be shared between threads."""


def _words(action: Action | None) -> Sequence[int]:
    if action is None or action == RESIGN:
        return -1 if action is None else -2, 0
    return (action, 0) if isinstance(action, int) else list(action)


@cache
def _compile(game: str) -> "tuple[wasmtime.Engine, wasmtime.Module]":
    import wasmtime  # Late, since most processes that import the games run no engine.

    config = wasmtime.Config()
    config.parallel_compilation = False  # It would leave a pool of threads behind.
    if _address_space_is_limited():
        # By default each instance reserves gigabytes, to spare itself the bounds checks that this brings back.
        config.memory_reservation, config.memory_reservation_for_growth, config.memory_guard_size = 0, 0, 2**16
    runtime = wasmtime.Engine(config)
    return runtime, wasmtime.Module(runtime, files(f"games.{game}").joinpath("engine.wasm").read_bytes())


def _address_space_is_limited() -> bool:
    if sys.platform == "win32":
        return False
    import resource

    return resource.getrlimit(resource.RLIMIT_AS)[0] != resource.RLIM_INFINITY


@atexit.register
def _release() -> None:
    """Free wasmtime's objects while its library is still loaded."""
    vars(_this_thread).clear()
    _compile.cache_clear()


def _instantiate(compiled: "tuple[wasmtime.Engine, wasmtime.Module]") -> Callable[[Sequence[int]], Json]:
    """Return a function from a request's words to the engine's last message."""
    import wasmtime

    runtime, module = compiled
    store, sent = wasmtime.Store(runtime), [0, 0]

    def send(address: int, size: int) -> None:
        sent[:] = address, address + size

    signature = wasmtime.FuncType([wasmtime.ValType.i32()] * 2, [])
    exports: Any = wasmtime.Instance(store, module, [wasmtime.Func(store, signature, send)]).exports(store)

    def ask(words: Sequence[int]) -> Json:
        if not (address := exports["reserve"](store, len(words))):
            raise EngineError("the request is too long")
        exports["memory"].write(store, struct.pack(f"<{len(words)}i", *words), address)
        exports["run"](store, len(words))
        return dict(json.loads(exports["memory"].read(store, *sent)))

    return ask
