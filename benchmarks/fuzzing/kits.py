"""The targets that send a document through a bot kit's JSON reader and writer, and compare the result with Python's.

A kit reads only what the runner wrote, so every input is valid and written as the runner writes it.
"""

import json
import os
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import orjson
from hypothesis import strategies as st

from benchmarks.fuzzing.mutations import nested
from benchmarks.fuzzing.runner import MEMORY_MEGABYTES, Parser
from botrunner import kits

_HERE, _KITS = Path(__file__).parent, Path(kits.__file__).parent
_TEXTS = st.text() | st.text('"\\/\0\b\f\n\r\t\x1f\x7f\u2028u{}[],:é张😀')
_WHOLE = st.integers(-(2**63), 2**64 - 1) | st.sampled_from([-(2**63), 2**63 - 1, 2**63, 2**64 - 1])
_VALUES = st.recursive(
    st.one_of(st.none(), st.booleans(), _WHOLE, st.floats(), _TEXTS),
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(_TEXTS, inner, max_size=4),
    max_leaves=12,
)
# Java's writer takes 32 levels, which is more than an answer may have.
_REQUESTS = st.builds(nested, _VALUES, st.sampled_from([0, 0, 15])).map(lambda value: orjson.dumps({"state": value}))


def _whole(digits: str) -> int | float:
    """Read a whole number as the kits do: one that no `long` holds is a `double`."""
    return int(digits) if int(digits) < 2**63 else float(digits)


@contextmanager
def _echoing(*command: str | Path) -> Iterator[Parser]:
    environment = os.environ | {"ASAN_OPTIONS": f"hard_rss_limit_mb={MEMORY_MEGABYTES}:detect_leaks=0"}
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, bufsize=0, env=environment) as kit:

        def check(data: bytes) -> bool:
            assert kit.stdin
            assert kit.stdout
            kit.stdin.write(data + b"\n")
            if not (line := kit.stdout.readline()):
                os._exit(kit.wait())  # The kit crashed, which counts as the death of the target.
            expected: Any = json.loads(data, parse_int=_whole)
            assert repr(json.loads(line)) == repr(expected), line  # As text, since 1 == 1.0 == True.
            return True

        yield Parser(_REQUESTS, check, b'{"state":{}}')


@contextmanager
def cpp() -> Iterator[Parser]:
    with tempfile.TemporaryDirectory() as folder:
        program = Path(folder, "echo")
        flags = ["-std=c++20", "-fsanitize=address,undefined", "-fno-sanitize-recover=all", f"-I{_KITS / 'cpp'}"]
        subprocess.run(["g++", *flags, _HERE / "echo.cpp", "-o", program], check=True)
        with _echoing(program) as parser:
            yield parser


@contextmanager
def java() -> Iterator[Parser]:
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run(["javac", "-sourcepath", _KITS / "java", "-d", folder, _HERE / "Echo.java"], check=True)
        with _echoing("java", f"-Xmx{MEMORY_MEGABYTES}m", "-cp", folder, "kob.kit.Echo") as parser:
            yield parser
