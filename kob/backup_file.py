"""Reads and writes backup files: JSON Lines in gzip, whose checksum finds any damage.

A file holds a Header; then, for each table, a TableStart and one array for each row; and last the string "end".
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
_MAX_HEADER_BYTES, _MAX_LINE_BYTES = 4096, 1 << 28


class BackupError(Exception):
    """A backup or a restore failed. The message is one line for the operator."""


class Header(BaseModel):
    """The first line of a backup."""

    kind: str = _KIND
    format: int = _FORMAT
    made_at: datetime
    revision: str
    """The migration that the database was at."""
    token_key: str | None


class TableStart(BaseModel):
    """The line that comes before a table's rows."""

    table: str
    columns: list[str]
    last_id: int | None
    """The highest id ever given out, which may be that of a deleted row."""


Line = TableStart | list[Any]


def damaged_error(file: Path) -> BackupError:
    return BackupError(f"{file} is damaged or cut short, so nothing was restored.")


@contextmanager
def write_backup(file: Path, header: Header) -> Iterator[Callable[[Line], None]]:
    """Yield a function that writes one line of a backup.

    The file appears only once it is whole and on the disk. It replaces nothing but an earlier backup.
    """
    if file.exists() and not (file.is_file() and (not file.stat().st_size or _is_backup(file))):
        raise BackupError(f"{file} is there already and is not a backup. Choose another name.")
    with _reporting_write_errors(file):
        descriptor, name = tempfile.mkstemp(prefix=f".{file.name}.", suffix=".partial", dir=file.parent)  # Mode 0600.
    partial = Path(name)
    raw = os.fdopen(descriptor, "wb")
    compressed = gzip.GzipFile("", "wb", 4, raw)

    def write(line: BaseModel | list[Any] | str) -> None:
        value = line.model_dump() if isinstance(line, BaseModel) else line
        try:
            compressed.write(orjson.dumps(value, option=orjson.OPT_APPEND_NEWLINE))
        except OSError as error:
            raise _write_error(file, error) from None

    try:
        write(header)
        yield write
        write(_END)
        with _reporting_write_errors(file):
            compressed.close()
            raw.flush()
            os.fsync(descriptor)
            raw.close()
            partial.replace(file)
    finally:
        for stream in (compressed, raw):
            with suppress(OSError):  # The disk may still be full.
                stream.close()
        partial.unlink(missing_ok=True)


@contextmanager
def read_backup(file: Path) -> Iterator[tuple[Header, Iterator[tuple[Line, int]]]]:
    """Yield a backup's header, and an iterator over its other lines with their sizes in bytes.

    The checksum is verified only when the last line has been read.
    """
    try:
        compressed = gzip.GzipFile(file)
    except OSError as error:
        raise BackupError(f"Cannot read {file}: {error.strerror}.") from None
    with compressed:
        if not (first := _first_line(compressed)):
            raise BackupError(f"{file} is not a file from `kob backup`, or it was unpacked or damaged since.")
        if first.get("format") != _FORMAT:
            raise later_version_error(file)
        try:
            header = Header.model_validate(first)
        except ValidationError:
            raise damaged_error(file) from None
        yield header, _lines(file, compressed)


def later_version_error(file: Path) -> BackupError:
    return BackupError(f"{file} was made by a later version of King of Bots. Upgrade this one first.")


def _lines(file: Path, compressed: gzip.GzipFile) -> Iterator[tuple[Line, int]]:
    try:
        while (value := orjson.loads(line := compressed.readline(_MAX_LINE_BYTES))) != _END:
            yield value if isinstance(value, list) else TableStart.model_validate(value), len(line)
        if compressed.read(1):  # gzip verifies the checksum at the end of the file.
            raise damaged_error(file)
    except (OSError, EOFError, ValueError, zlib.error):
        raise damaged_error(file) from None


def _first_line(compressed: gzip.GzipFile) -> dict[str, Any] | None:
    with suppress(OSError, EOFError, ValueError, zlib.error):
        first = orjson.loads(compressed.readline(_MAX_HEADER_BYTES))
        if isinstance(first, dict) and first.get("kind") == _KIND:
            return first
    return None


def _is_backup(file: Path) -> bool:
    with _reporting_write_errors(file), gzip.GzipFile(file) as compressed:
        return bool(_first_line(compressed))


@contextmanager
def _reporting_write_errors(file: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise _write_error(file, error) from None


def _write_error(file: Path, error: OSError) -> BackupError:
    return BackupError(f"Cannot write {file}: {error.strerror}.")
