"""Compiles the engines to WebAssembly: python -m engines.build [GAME...]"""

import subprocess
import sys
import tempfile
from pathlib import Path

_ROOT = Path(__file__).parent.parent
GAMES = sorted(source.parent.name for source in _ROOT.glob("engines/*/engine.cpp"))
_COMPILER = [sys.executable, "-m", "ziglang", "c++"]
_OPTIONS = [
    *("-target", "wasm32-freestanding", "-mcpu=mvp+bulk_memory+sign_ext+simd128", "-std=c++20", "-O3", "-s"),
    *("-nostdlib", "-fno-exceptions", "-fno-rtti", "-fno-threadsafe-statics", "-Wall", "-Wextra", "-Werror"),
    *("-Wl,--no-entry", "-Wl,-z,stack-size=4194304"),
]


def built_file(game: str) -> Path:
    """Return the path of the module that is committed and shipped."""
    return _ROOT / "games" / game / "engine.wasm"


def compile_engine(game: str) -> bytes:
    """Return the module that the source gives, which is the same on every machine."""
    with tempfile.TemporaryDirectory() as folder:
        output = Path(folder) / "engine.wasm"
        subprocess.run([*_COMPILER, *_OPTIONS, f"engines/{game}/engine.cpp", "-o", output], cwd=_ROOT, check=True)
        return output.read_bytes()


if __name__ == "__main__":
    for name in sys.argv[1:] or GAMES:
        print(f"{name}: {built_file(name).write_bytes(compile_engine(name)):,} bytes")
