"""The target that reads the lines of a backup file."""

import gzip
import json
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from benchmarks.fuzzing.mutations import edited_bytes, edited_json, json_values
from benchmarks.fuzzing.runner import Parser
from kob.backup_file import BackupError, Header, read_backup

_LINES = [
    Header.model_validate({"made_at": "2026-01-01T00:00:00Z", "revision": "0001", "token_key": "a"}).model_dump(
        mode="json"
    ),
    {"table": "users", "columns": ["id", "username"], "last_id": 2},
    [1, "张三"],
    "end",
]
_VALUES = json_values(["end", "table", "0001-01-01T00:00:00+23:59"])


def _file(lines: list[Any]) -> bytes:
    return gzip.compress("".join(f"{json.dumps(line)}\n" for line in lines).encode(), 1, mtime=0)


def _check(data: bytes) -> bool:
    with tempfile.NamedTemporaryFile() as file:
        Path(file.name).write_bytes(data)
        try:
            with read_backup(Path(file.name)) as (_, lines):
                count = len(list(lines))
        except BackupError:
            return False
    # Unpacking it all verifies the checksum. The header and the end are the two other lines.
    assert len(gzip.decompress(data).splitlines()) == count + 2, "a line was left out"
    return True


@contextmanager
def backup_file() -> Iterator[Parser]:
    # One kind of damage at a time, since a bad line is refused before the bytes after it are read.
    yield Parser(edited_json(_LINES, _VALUES).map(_file) | edited_bytes(_file(_LINES)), _check, _file(_LINES))
