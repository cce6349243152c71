"""A backup's format: JSON Lines in gzip, whose checksum finds any damage.

First a Heading; then, for each table, a TableStart and an array a row; and last the string "end".
"""

import gzip
import os
import tempfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from datetime import datetime
from pathlib import Path
from typing import Any

import orjson
from pydantic import BaseModel, ValidationError

_KIND = "King of Bots backup"
_FORMAT = 1
_END = "end"
_HEADING_BYTES, _LINE_BYTES = 4096, 1 << 28


class BackupError(Exception):
    """Its text is one line for the operator."""


class Heading(BaseModel):
    kind: str = _KIND
    format: int = _FORMAT
    made_at: datetime
    revision: str
    """The migration whose tables these are."""
    token_key: str | None


class TableStart(BaseModel):
    table: str
    columns: list[str]
    last_id: int | None
    """The highest id ever given out, which may be that of a deleted row."""


Line = TableStart | list[Any]


def damaged(file: Path) -> BackupError:
    return BackupError(f"{file} is damaged or cut short, so nothing was restored.")


@contextmanager
def writing(file: Path, heading: Heading) -> Iterator[Callable[[Line], None]]:
    """The file appears only once it is whole and on the disk. It replaces nothing but an earlier backup."""
    if file.exists() and not (file.is_file() and (not file.stat().st_size or _is_backup(file))):
        raise BackupError(f"{file} is there already and is not a backup. Choose another name.")
    with _blaming(file):
        descriptor, name = tempfile.mkstemp(prefix=f".{file.name}.", suffix=".partial", dir=file.parent)  # Mode 0600.
    partial = Path(name)
    raw = os.fdopen(descriptor, "wb")
    packed = gzip.GzipFile("", "wb", 4, raw)

    def write(line: BaseModel | list[Any] | str) -> None:
        value = line.model_dump() if isinstance(line, BaseModel) else line
        try:
            packed.write(orjson.dumps(value, option=orjson.OPT_APPEND_NEWLINE))
        except OSError as error:
            raise _cannot_write(file, error) from None

    try:
        write(heading)
        yield write
        write(_END)
        with _blaming(file):
            packed.close()
            raw.flush()
            os.fsync(descriptor)
            raw.close()
            partial.replace(file)
    finally:
        for stream in (packed, raw):
            with suppress(OSError):  # The disk may still be full.
                stream.close()
        partial.unlink(missing_ok=True)


@contextmanager
def reading(file: Path) -> Iterator[tuple[Heading, Iterator[tuple[Line, int]]]]:
    """Each line comes with its size. They are known to be sound only once the last has been read."""
    try:
        packed = gzip.GzipFile(file)
    except OSError as error:
        raise BackupError(f"Cannot read {file}: {error.strerror}.") from None
    with packed:
        if not (first := _first_line(packed)):
            raise BackupError(f"{file} is not a file from `kob backup`, or it was unpacked or damaged since.")
        if first.get("format") != _FORMAT:
            raise from_later_version(file)
        try:
            heading = Heading.model_validate(first)
        except ValidationError:
            raise damaged(file) from None
        yield heading, _lines(file, packed)


def from_later_version(file: Path) -> BackupError:
    return BackupError(f"{file} was made by a later version of King of Bots. Upgrade this one first.")


def _lines(file: Path, packed: gzip.GzipFile) -> Iterator[tuple[Line, int]]:
    try:
        while (value := orjson.loads(line := packed.readline(_LINE_BYTES))) != _END:
            yield value if isinstance(value, list) else TableStart.model_validate(value), len(line)
        if packed.read(1):  # Reaching the end is what checks the sum.
            raise damaged(file)
    except (OSError, EOFError, ValueError, zlib.error):
        raise damaged(file) from None


def _first_line(packed: gzip.GzipFile) -> dict[str, Any] | None:
    with suppress(OSError, EOFError, ValueError, zlib.error):
        first = orjson.loads(packed.readline(_HEADING_BYTES))
        if isinstance(first, dict) and first.get("kind") == _KIND:
            return first
    return None


def _is_backup(file: Path) -> bool:
    with _blaming(file), gzip.GzipFile(file) as packed:
        return bool(_first_line(packed))


@contextmanager
def _blaming(file: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise _cannot_write(file, error) from None


def _cannot_write(file: Path, error: OSError) -> BackupError:
    return BackupError(f"Cannot write {file}: {error.strerror}.")
